// The cables between the map's boxes. Like ones between the same two boxes are one line.
/* global BOX_HEIGHT, addTo, cableKind, cableName, fabric, jobsOf, make, nodeAt, plural,
   rootBehind */
/* exported LINE_STYLES, drawLines, lineSample */

/** @typedef {keyof typeof LINE_STYLES} LineStyle */
/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{from: Spot, bend: Spot, to: Spot}} Curve */
/**
 * @typedef {object} Strand One line.
 * @property {LineStyle} style
 * @property {number[]} cables
 * @property {Job[]} jobs
 * @property {Set<PlacedBox | undefined>} heads The boxes that its arrows point at.
 */
/** @typedef {{a: PlacedBox, b: PlacedBox | undefined, strands: Map<string, Strand>}} Bundle */

/** Each with its words in the legend. The later are drawn over the earlier. */
const LINE_STYLES = {
  fine: "no fault found",
  unread: "errors not read",
  waiting: "waits behind congestion",
  note: "moved",
  root: "congestion starts here",
  gone: "gone or down",
  warning: "warning",
  error: "error",
};
/** @type {Partial<Record<LineStyle, string>>} */
const BADGE_SYMBOLS = { error: "✗ ", warning: "! ", gone: "! ", note: "i " };
/** More of the list's rows between two boxes share a line. */
const MAX_JOB_LINES = 2;
const STRAND_GAP = 11;
/** Where along its line a label may stand, the best first. */
const LABEL_PLACES = [0.5, 0.3, 0.7, 0.18, 0.82, 0.4, 0.6];
/** Among more lines than this, their counts would hide them. */
const MAX_COUNTED_LINES = 60;

/**
 * @param {Layout} layout
 * @param {Set<number>} lit The cables to bring out, if any.
 * @param {(button: Element, strand: Strand) => void} offer Makes a label lead to its cables.
 */
function drawLines(layout, lit, offer) {
  const lines = [];
  for (const { a, b, strands } of bundles(layout)) {
    for (const [place, strand] of [...strands.values()].entries()) {
      const shift = (place - (strands.size - 1) / 2) * STRAND_GAP;
      lines.push({ strand, a, b, curve: curveBetween(a, b, shift, layout.boxWidth) });
    }
  }
  const order = Object.keys(LINE_STYLES);
  lines.sort((x, y) => order.indexOf(y.strand.style) - order.indexOf(x.strand.style));

  const svg = make("svg", { width: layout.width, height: layout.height, "aria-hidden": "true" });
  const labels = [];
  /** @type {(Spot & {width: number})[]} */
  const taken = [];
  for (const { strand, a, b, curve } of lines) {
    let light = "";
    if (lit.size > 0) light = strand.cables.some((cable) => lit.has(cable)) ? "lit" : "dim";
    const group = make("g", { class: `line ${strand.style} ${light}` }, pathOf(curve));
    if (strand.heads.has(a)) group.append(arrowhead(curve.bend, curve.from));
    if (strand.heads.has(b)) group.append(arrowhead(curve.bend, curve.to));
    svg.prepend(group);

    const isBadge = strand.jobs.length > 0;
    const isCounted = strand.cables.length > 1 && a.tier > 0 && lines.length <= MAX_COUNTED_LINES;
    if (!isBadge && !isCounted) continue;
    const label = isBadge ? badge(strand) : countLabel(strand);
    const width = 14 + 7 * (label.textContent ?? "").length;
    const spot = freeSpot(curve, width, taken) ?? (isBadge ? pointOn(curve, 0.5) : undefined);
    if (!spot) continue;
    taken.push({ ...spot, width });
    label.setAttribute("style", `left:${spot.x}px;top:${spot.y}px`);
    if (isBadge) offer(label, strand);
    labels.push(label);
  }
  return { svg, labels, styles: new Set(lines.map(({ strand }) => strand.style)) };
}

/** @param {Layout} layout */
function bundles({ boxes }) {
  /** @type {Map<number | undefined, number>} */
  const boxOfNode = new Map();
  for (const [place, box] of boxes.entries()) {
    for (const node of box.nodes) boxOfNode.set(node, place);
  }
  /** @param {number} end */
  const placeAt = (end) => boxOfNode.get(nodeAt(end)) ?? -1;

  /** @type {Map<number, number[]>} */
  const cablesByPair = new Map();
  for (const cable of fabric.cables.serials.keys()) {
    const [first, second] = [placeAt(2 * cable), placeAt(2 * cable + 1)];
    // One number for the two places, the lesser of which is -1 for an end that has no box.
    const pair = Math.max(first, second) * (boxes.length + 1) + Math.min(first, second) + 1;
    addTo(cablesByPair, pair, cable);
  }

  /** @type {Bundle[]} */
  const all = [];
  for (const [pair, cables] of cablesByPair) {
    // The boxes are in order from the top, so `a` is the lower.
    const a = boxes[Math.floor(pair / (boxes.length + 1))];
    const b = boxes[(pair % (boxes.length + 1)) - 1];
    if (!a) continue;
    // Only a fault is worth a line that leads nowhere, or back into its own group.
    const hasLength = b !== undefined && !(a === b && a.key);
    const drawn = hasLength ? cables : cables.filter((cable) => jobsOf(cable).length > 0);
    all.push({ a, b, strands: strandsOf(drawn, (end) => boxes[placeAt(end)]) });
  }
  return all;
}

/** @param {number[]} cables @param {(end: number) => PlacedBox | undefined} boxAt */
function strandsOf(cables, boxAt) {
  /** @type {Map<string, Strand>} */
  const strands = new Map();
  /** @param {string} key @param {LineStyle} style @param {number} cable */
  function join(key, style, cable) {
    const strand = strands.get(key) ?? { style, cables: [], jobs: [], heads: new Set() };
    strands.set(key, strand);
    strand.cables.push(cable);
    return strand;
  }

  const isCrowded = cables.flatMap(jobsOf).length > MAX_JOB_LINES;
  for (const cable of cables) {
    for (const job of jobsOf(cable)) {
      const style = styleOf(job);
      const strand = join(isCrowded ? style : job.number, style, cable);
      strand.jobs.push(job);
      const from = 2 * cable + job.from;
      if (job.sign !== "—") strand.heads.add(boxAt(from ^ 1));
      if (job.sign === "↔") strand.heads.add(boxAt(from));
    }
    // A bad cable that also waits has both lines, or the way to the root would have a gap.
    const waiting = [2 * cable, 2 * cable + 1].filter((end) => rootBehind.has(end));
    if (jobsOf(cable).length > 0 && waiting.length === 0) continue;
    const style = waiting.length > 0 ? "waiting" : unlistedStyle(cable);
    const strand = join(style, style, cable);
    for (const end of waiting) strand.heads.add(boxAt(end ^ 1));
  }
  return strands;
}

/** @param {number} cable @returns {LineStyle} */
function unlistedStyle(cable) {
  const { status, has_error_counts: hasErrorCounts } = cableKind(cable);
  // A cable that a program has stated, and no fabric tool, is never in the list.
  if (status === "error" || status === "warning") return status;
  return hasErrorCounts && status !== "unknown" ? "fine" : "unread";
}

/** @param {Job} job @returns {LineStyle} */
function styleOf(job) {
  if (job.what === "CONGESTION") return "root";
  if (!cableKind(job.cable).is_up) return "gone";
  return job.severity === "error" || job.severity === "warning" ? job.severity : "note";
}

/**
 * @param {PlacedBox} a
 * @param {PlacedBox | undefined} b It is not below `a`.
 * @param {number} shift Sets it beside the other lines between the same boxes.
 * @param {number} boxWidth
 * @returns {Curve}
 */
function curveBetween(a, b, shift, boxWidth) {
  const top = a.y - BOX_HEIGHT / 2;
  if (!b) {
    const x = a.x + 2 * shift;
    return { from: { x, y: top }, bend: { x, y: top - 20 }, to: { x, y: top - 38 } };
  }
  // Lines leave a box on the side of their far end, so that they fan out.
  const lean = a === b ? -boxWidth / 4 : (boxWidth / 3) * Math.tanh((b.x - a.x) / 300);
  const from = { x: a.x + lean + shift, y: top };
  const to = { x: b.x - lean + shift, y: a.y === b.y ? top : b.y + BOX_HEIGHT / 2 };
  const y = a.y === b.y ? top - 52 - shift : (from.y + to.y) / 2;
  return { from, bend: { x: (from.x + to.x) / 2, y }, to };
}

/** @param {Curve} curve */
function pathOf({ from, bend, to }) {
  return make("path", { d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}` });
}

/** @param {Spot} behind @param {Spot} tip */
function arrowhead(behind, tip) {
  const degrees = (Math.atan2(tip.y - behind.y, tip.x - behind.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return make("path", { class: "head", d: "M0 0l-11 -5v10z", transform });
}

/** @param {Curve} curve @param {number} share From 0 at its start to 1 at its end. */
function pointOn({ from, bend, to }, share) {
  /** @param {"x" | "y"} axis */
  const along = (axis) =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis];
  return { x: along("x"), y: along("y") };
}

/** @param {Curve} curve @param {number} width @param {(Spot & {width: number})[]} taken */
function freeSpot(curve, width, taken) {
  for (const share of LABEL_PLACES) {
    const { x, y } = pointOn(curve, share);
    const isClear = taken.every(
      (other) => Math.abs(other.x - x) > (other.width + width) / 2 || Math.abs(other.y - y) > 20,
    );
    if (isClear) return { x, y };
  }
  return undefined;
}

/** The number of its row in the list, or how many rows it stands for. @param {Strand} strand */
function badge({ style, jobs }) {
  const [job] = jobs;
  const symbol = BADGE_SYMBOLS[style === "gone" && job?.severity === "error" ? "error" : style] ?? "";
  let text = `${symbol}${plural(jobs.length, style === "root" ? "root" : "cable")}`;
  let title = `${plural(jobs.length, "cable")}: ${LINE_STYLES[style]}`;
  if (job && jobs.length === 1) {
    text = `${symbol}${job.number}`;
    title = `${job.number}: ${cableName(job.cable, job)}: ${job.fault}`;
  }
  if (style === "gone") text += job?.what === "GONE" ? " (gone)" : " (down)";
  return make("button", { class: `badge ${style}`, title, "aria-label": title }, text);
}

/** How many cables the line stands for. @param {Strand} strand */
function countLabel({ cables }) {
  return make("span", { class: "count" }, `×${cables.length.toLocaleString("en")}`);
}

/** For the legend. @param {LineStyle} style */
function lineSample(style) {
  const line = make("g", { class: `line ${style}` }, make("path", { d: "M0 6h30" }));
  const sample = make("svg", { width: 30, height: 12, "aria-hidden": "true" }, line);
  return make("li", {}, sample, `${BADGE_SYMBOLS[style] ?? ""}${LINE_STYLES[style]}`);
}
