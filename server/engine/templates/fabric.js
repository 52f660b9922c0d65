// The fabric's switches, adapters and cables, as `report/html/map.rs` writes them.
/* global addTo, data, valueAt */
/* exported ALL_NODES, SWITCHES, cableKind, cableName, cablesOf, conditionOf, endLabel, endsOf,
   fabric, guidOf, homeOf, isSwitch, jobsOf, nodeAt, nodeName, rootBehind, tierOf */

/** @typedef {{tier: number, island: number, pod: number | null}} Place */
/**
 * @typedef {object} CableKind
 * @property {Status} status
 * @property {boolean} is_up
 * @property {boolean} has_error_counts
 * @property {string | null} gbps
 * @property {string} part
 */
/**
 * @typedef {object} Job A row of the list of cables.
 * @property {string} number
 * @property {number} cable
 * @property {"CABLE" | "DOWN" | "GONE" | "MOVED" | "CONGESTION"} what
 * @property {Status} severity
 * @property {number} from Which of the cable's two ends is named first.
 * @property {"→" | "↔" | "—"} sign
 * @property {string} fault
 * @property {number[]} victims Ends.
 * @property {number[]} also_full Ends.
 */
/**
 * @typedef {object} Cables An end's number is twice its cable's, or one more for the second. So
 *   `end >> 1` is an end's cable, and `end ^ 1` is that cable's other end.
 * @property {(number | null)[]} nodes For each end.
 * @property {(number | null)[]} ports For each end.
 * @property {Pooled<CableKind>} kinds
 * @property {string[]} serials
 * @property {Record<number, Finding[]>} findings
 */
/**
 * @typedef {object} Fabric The nodes are the switches, which have places, and then the adapters.
 * @property {boolean} is_whole
 * @property {{names: string[], guids: string[], joints: Pooled<string>, places: Place[]}} nodes
 * @property {Cables} cables
 * @property {Job[]} jobs
 * @property {string} csv
 */

/** @type {Fabric} */
const fabric = data.map ?? {
  is_whole: false,
  nodes: { names: [], guids: [], joints: { values: [], rows: [] }, places: [] },
  cables: { nodes: [], ports: [], kinds: { values: [], rows: [] }, serials: [], findings: {} },
  jobs: [],
  csv: "",
};

const ALL_NODES = [...fabric.nodes.names.keys()];
const SWITCHES = [...fabric.nodes.places.keys()];

/** @type {Map<number, number[]>} */
const endsByNode = new Map();
for (const [end, node] of fabric.cables.nodes.entries()) {
  if (node !== null) addTo(endsByNode, node, end);
}
/** @type {Map<number, Job[]>} */
const jobsByCable = new Map();
/** For each end that waits, the congestion that it waits behind. @type {Map<number, Job>} */
const rootBehind = new Map();
for (const job of fabric.jobs) {
  addTo(jobsByCable, job.cable, job);
  for (const end of job.victims) rootBehind.set(end, job);
}

/** @param {number} node */
function isSwitch(node) {
  return node < SWITCHES.length;
}

/** An adapter's is 0. @param {number} node */
function tierOf(node) {
  return fabric.nodes.places[node]?.tier ?? 0;
}

/** @param {number} node */
function nodeName(node) {
  return fabric.nodes.names[node] ?? "";
}

/** Empty if it is not known. @param {number} node */
function guidOf(node) {
  const digits = fabric.nodes.guids[node];
  return digits ? `0x${digits.padStart(16, "0")}` : "";
}

/** The ends that are plugged into it. @param {number} node */
function endsOf(node) {
  return endsByNode.get(node) ?? [];
}

/** @param {number} node */
function cablesOf(node) {
  return [...new Set(endsOf(node).map((end) => end >> 1))];
}

/** @param {number} end */
function nodeAt(end) {
  return fabric.cables.nodes[end] ?? undefined;
}

/** The switch that an adapter is drawn below. @param {number} adapter */
function homeOf(adapter) {
  for (const end of endsOf(adapter)) {
    const far = nodeAt(end ^ 1);
    if (far !== undefined && isSwitch(far)) return far;
  }
  return undefined;
}

/** `edge01 port 5`. @param {number} end */
function endLabel(end) {
  const node = nodeAt(end);
  if (node === undefined) return "an unknown far end";
  const port = fabric.cables.ports[end];
  if (port === null) return nodeName(node);
  return `${nodeName(node)}${valueAt(fabric.nodes.joints, node)}${port}`;
}

/** @param {number} cable */
function cableKind(cable) {
  return valueAt(fabric.cables.kinds, cable);
}

/** Its fault comes before any congestion that starts on it. @param {number} cable */
function jobsOf(cable) {
  return jobsByCable.get(cable) ?? [];
}

/** Its ends, the way in which it is bad. @param {number} cable @param {Job} [job] */
function cableName(cable, job = jobsOf(cable)[0]) {
  const from = 2 * cable + (job?.from ?? 0);
  return `${endLabel(from)} ${job?.sign ?? "—"} ${endLabel(from ^ 1)}`;
}

/** In a few words. @param {number} cable */
function conditionOf(cable) {
  const jobs = jobsOf(cable);
  /** @param {Job} job */
  const told = (job) => `${job.what === "CABLE" ? job.severity : job.what.toLowerCase()}: ${job.fault}`;
  if (jobs.length > 0) return jobs.map(told).join("; ");
  const { status, has_error_counts: hasErrorCounts } = cableKind(cable);
  let words = `${status}`;
  if (status === "unknown") words = "not judged";
  if (status === "ok") words = hasErrorCounts ? "no fault found" : "its errors were not read";
  const root = rootBehind.get(2 * cable) ?? rootBehind.get(2 * cable + 1);
  return root ? `${words}; waits behind ${root.number}` : words;
}
