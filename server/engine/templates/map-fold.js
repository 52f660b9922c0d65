// Decides which switches and hosts get a box of their own, and which share one.
/* global ALL_NODES, SWITCHES, addTo, fabric, homeOf, isSwitch, nodeAt, tierOf */
/* exported chooseFolding, foldFabric, islandSlots, nodesOfCables, podSlots, sumOf */

/**
 * @typedef {object} Box One node, or a group that opens on a click.
 * @property {number[]} nodes
 * @property {string} [key] A group's, for `Folding.opened`.
 */
/** @typedef {{leaf?: Box, hosts: Box[]}} Stack Hosts, and the leaf above them if they have one. */
/** @typedef {{pods: number[], stacks: Stack[], spines: Box[]}} Block One pod, or several folded. */
/** @typedef {{blocks: Block[], cores: Box[][]}} Island `cores` has a row for each upper tier. */
/**
 * @typedef {object} Folding
 * @property {number} longestHosts More hosts than this on one switch are folded.
 * @property {number} longestRow So are more switches than this in one tier of a pod.
 * @property {boolean} joinsPods The pods with nothing to show are drawn as one.
 * @property {Set<number>} shown The nodes that are never folded.
 * @property {Set<string>} opened The groups that the reader has opened.
 */

/** A larger group opens into smaller groups. */
const MAX_OPENED = 32;
/** From the most detail to the least. `jobs` is how many of the list's rows get their own boxes. */
const FOLDINGS = [
  { longestHosts: Infinity, longestRow: Infinity, joinsPods: false, jobs: Infinity },
  { longestHosts: 1, longestRow: Infinity, joinsPods: false, jobs: Infinity },
  { longestHosts: 1, longestRow: 4, joinsPods: false, jobs: Infinity },
  { longestHosts: 1, longestRow: 1, joinsPods: false, jobs: Infinity },
  ...[12, 8, 6, 4, 3, 2, 1].map((jobs) => ({ longestHosts: 1, longestRow: 1, joinsPods: true, jobs })),
];

/** The adapters below each switch; under `undefined`, those cabled to none. */
const adaptersByHome = /** @type {Map<number | undefined, number[]>} */ (new Map());
for (const adapter of ALL_NODES.slice(SWITCHES.length)) addTo(adaptersByHome, homeOf(adapter), adapter);

/** The most detail that fits so many boxes side by side. @param {number} slots */
function chooseFolding(slots) {
  // The first congestion is as much of the answer as the first bad cable.
  const faults = fabric.jobs.filter((job) => job.what !== "CONGESTION");
  const roots = fabric.jobs.filter((job) => job.what === "CONGESTION");
  const urgent = [...faults.slice(0, 1), ...roots.slice(0, 1), ...faults.slice(1), ...roots.slice(1)];

  let folding;
  for (const { jobs, ...limits } of FOLDINGS) {
    const shown = new Set(nodesOfCables(urgent.slice(0, jobs).map((job) => job.cable)));
    folding = { ...limits, shown, opened: new Set() };
    if (sumOf(foldFabric(folding).map(islandSlots)) <= slots) break;
  }
  return /** @type {Folding} */ (folding);
}

/** @param {number[]} cables */
function nodesOfCables(cables) {
  return cables.flatMap((cable) => [nodeAt(2 * cable) ?? [], nodeAt(2 * cable + 1) ?? []].flat());
}

/** @param {Folding} asked @returns {Island[]} */
function foldFabric(asked) {
  const folding = { ...asked, shown: new Set(asked.shown) };
  for (const node of asked.shown) {
    const home = isSwitch(node) ? undefined : homeOf(node);
    if (home !== undefined) folding.shown.add(home);
  }

  const islands = [];
  for (const [island, switches] of groupBy(SWITCHES, (node) => fabric.nodes.places[node]?.island)) {
    islands.push(foldIsland(`island ${island}`, switches, folding));
  }
  const loose = adaptersByHome.get(undefined);
  if (loose) {
    const hosts = foldRow("loose", loose, folding.longestHosts, folding);
    islands.push({ blocks: [{ pods: [], stacks: [{ hosts }], spines: [] }], cores: [] });
  }
  return islands;
}

/** @param {string} key @param {number[]} switches @param {Folding} folding @returns {Island} */
function foldIsland(key, switches, folding) {
  const pods = groupBy(switches, (node) => fabric.nodes.places[node]?.pod ?? null);
  const core = pods.get(null) ?? [];
  pods.delete(null);

  let quiet = [...pods].filter(([, members]) => !members.some((node) => folding.shown.has(node)));
  if (!folding.joinsPods || folding.opened.has(key) || quiet.length < 2) quiet = [];
  for (const [pod] of quiet) pods.delete(pod);
  const blocks = [...pods].map(([pod, members]) => foldPod(Number(pod), members, folding));
  if (quiet.length > 0) {
    const members = quiet.flatMap(([, switchesOfPod]) => switchesOfPod);
    blocks.push(joinPods(key, quiet.map(([pod]) => Number(pod)), members));
  }

  const cores = [];
  for (const [tier, row] of [...groupBy(core, tierOf)].sort(([a], [b]) => a - b)) {
    cores.push(foldRow(`${key} tier ${tier}`, row, folding.longestRow, folding));
  }
  const stacks = strayStacks(`${key} hosts`, core, folding);
  if (stacks.length > 0) blocks.push({ pods: [], stacks, spines: [] });
  return { blocks, cores };
}

/** @param {number} pod @param {number[]} switches @param {Folding} folding @returns {Block} */
function foldPod(pod, switches, folding) {
  const leaves = switches.filter((node) => tierOf(node) === 1);
  const spines = switches.filter((node) => tierOf(node) === 2);
  /** @type {Stack[]} */
  const stacks = [];
  for (const leaf of foldRow(`pod ${pod} leaves`, leaves, folding.longestRow, folding)) {
    const adapters = adaptersBelow(leaf.nodes);
    // The hosts of a group of leaves open with it.
    const hosts = leaf.key
      ? boxOf(leaf.key, adapters)
      : foldRow(`hosts of ${leaf.nodes[0]}`, adapters, folding.longestHosts, folding);
    stacks.push({ leaf, hosts });
  }
  stacks.push(...strayStacks(`pod ${pod} hosts`, spines, folding));
  return { pods: [pod], stacks, spines: foldRow(`pod ${pod} spines`, spines, folding.longestRow, folding) };
}

/** @param {string} key @param {number[]} pods @param {number[]} switches @returns {Block} */
function joinPods(key, pods, switches) {
  const [leaf] = boxOf(key, switches.filter((node) => tierOf(node) === 1));
  const spines = boxOf(key, switches.filter((node) => tierOf(node) === 2));
  return { pods, stacks: [{ leaf, hosts: boxOf(key, adaptersBelow(switches)) }], spines };
}

/** The hosts that hang above the leaves. @param {string} key @param {number[]} switches @param {Folding} folding */
function strayStacks(key, switches, folding) {
  const hosts = foldRow(key, adaptersBelow(switches), folding.longestHosts, folding);
  return hosts.length > 0 ? [{ hosts }] : [];
}

/**
 * @param {string} key
 * @param {number[]} nodes
 * @param {number} longest
 * @param {Folding} folding
 * @returns {Box[]}
 */
function foldRow(key, nodes, longest, folding) {
  /** @param {number} node */
  const alone = (node) => ({ nodes: [node] });
  const shown = nodes.filter((node) => folding.shown.has(node));
  const rest = nodes.filter((node) => !folding.shown.has(node));
  if (rest.length <= longest) return nodes.map(alone);
  if (!folding.opened.has(key)) return [...shown.map(alone), ...boxOf(key, rest)];
  if (rest.length <= MAX_OPENED) return nodes.map(alone);

  const size = Math.ceil(Math.max(Math.sqrt(nodes.length), MAX_OPENED / 2));
  const boxes = [];
  for (let first = 0; first < nodes.length; first += size) {
    boxes.push(...foldRow(`${key} from ${first}`, nodes.slice(first, first + size), 1, folding));
  }
  return boxes;
}

/** One box, or none for no nodes. @param {string} key @param {number[]} nodes @returns {Box[]} */
function boxOf(key, nodes) {
  return nodes.length > 0 ? [{ key, nodes }] : [];
}

/** @param {number[]} switches */
function adaptersBelow(switches) {
  return switches.flatMap((node) => adaptersByHome.get(node) ?? []);
}

/** How many boxes wide it is. @param {Island} island */
function islandSlots({ blocks, cores }) {
  return Math.max(sumOf(blocks.map(podSlots)), ...cores.map((row) => row.length));
}

/** @param {Block} block */
function podSlots({ stacks, spines }) {
  return Math.max(sumOf(stacks.map(({ hosts }) => Math.max(hosts.length, 1))), spines.length);
}

/** @param {number[]} numbers */
function sumOf(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** @template K @param {number[]} nodes @param {(node: number) => K} keyOf */
function groupBy(nodes, keyOf) {
  /** @type {Map<K, number[]>} */
  const groups = new Map();
  for (const node of nodes) addTo(groups, keyOf(node), node);
  return groups;
}
