// Gives each box of the map its place, in pixels.
/* global ALL_NODES, SWITCHES, islandSlots, podSlots, sumOf, tierOf */
/* exported BOX_HEIGHT, MIN_SLOT, layOut */

/** @typedef {Box & {x: number, y: number, tier: number}} PlacedBox `x` and `y` are its middle. */
/** @typedef {{title: string, left: number, width: number, top: number}} Frame Behind a pod. */
/**
 * @typedef {object} Layout
 * @property {PlacedBox[]} boxes In the order of reading, from the top.
 * @property {Frame[]} frames
 * @property {number[]} rows The middle of each tier, from the hosts up.
 * @property {number} boxWidth
 * @property {number} width
 * @property {number} height
 */

const MIN_SLOT = 72;
const MAX_SLOT = 150;
/** A map that has to scroll may as well have room for its names. */
const SCROLLING_SLOT = 100;
const MAX_BOX_WIDTH = 112;
const BOX_GAP = 10;
const BOX_HEIGHT = 54;
const ROW_PITCH = 132;
/** Room for a cable between two switches of the top row, and for a pod's title. */
const MAP_MARGIN = { top: 40, bottom: 28 };

/** @param {Island[]} islands @param {number} room The width at hand. @returns {Layout} */
function layOut(islands, room) {
  const slots = sumOf(islands.map(islandSlots));
  const slot = slots * MIN_SLOT > room ? SCROLLING_SLOT : Math.min(MAX_SLOT, room / slots);
  const width = Math.max(room, Math.floor(slots * slot));
  const topTier = SWITCHES.reduce((top, node) => Math.max(top, tierOf(node)), 0);
  const rows = [];
  for (let tier = 0; tier <= topTier; tier++) {
    rows.push(MAP_MARGIN.top + BOX_HEIGHT / 2 + (topTier - tier) * ROW_PITCH);
  }
  const lowestRow = rows[ALL_NODES.length > SWITCHES.length ? 0 : 1] ?? 0;
  /** @type {Layout} */
  const layout = {
    boxes: [],
    frames: [],
    rows,
    boxWidth: Math.min(MAX_BOX_WIDTH, slot - BOX_GAP),
    width,
    height: lowestRow + BOX_HEIGHT / 2 + MAP_MARGIN.bottom,
  };

  let left = (width - slots * slot) / 2;
  for (const [place, island] of islands.entries()) {
    const span = islandSlots(island) * slot;
    for (const row of island.cores) spread(layout, row, left, span);
    const stretch = span / sumOf(island.blocks.map(podSlots));
    for (const block of island.blocks) {
      const blockSpan = podSlots(block) * stretch;
      placeBlock(layout, block, left, blockSpan);
      let title = islands.length > 1 && block.pods.length > 0 ? `fabric ${place + 1}` : "";
      if (island.cores.length > 0) title = podTitle(block);
      const top = (rows[Math.min(2, topTier)] ?? 0) - BOX_HEIGHT / 2 - BOX_GAP;
      if (title) layout.frames.push({ title, left: left + 2, width: blockSpan - 4, top });
      left += blockSpan;
    }
  }
  layout.boxes.sort((a, b) => a.y - b.y || a.x - b.x);
  return layout;
}

/** @param {Block} block */
function podTitle({ pods }) {
  if (pods.length > 1) return `${pods.length} pods`;
  return pods.map((pod) => `pod ${pod + 1}`).join();
}

/** @param {Layout} layout @param {Block} block @param {number} left @param {number} span */
function placeBlock(layout, { stacks, spines }, left, span) {
  spread(layout, spines, left, span);
  /** @param {Stack} stack */
  const slotsOf = (stack) => Math.max(stack.hosts.length, 1);
  const slot = span / sumOf(stacks.map(slotsOf));
  let next = left;
  for (const stack of stacks) {
    spread(layout, stack.leaf ? [stack.leaf] : [], next, slotsOf(stack) * slot);
    spread(layout, stack.hosts, next, slotsOf(stack) * slot);
    next += slotsOf(stack) * slot;
  }
}

/** Spaces the boxes evenly. @param {Layout} layout @param {Box[]} boxes @param {number} left @param {number} span */
function spread(layout, boxes, left, span) {
  for (const [place, box] of boxes.entries()) {
    const tier = tierOf(box.nodes[0] ?? 0);
    const x = left + ((place + 0.5) * span) / boxes.length;
    layout.boxes.push({ ...box, tier, x, y: layout.rows[tier] ?? 0 });
  }
}
