// The page's embedded data, as `report/html/data.rs` writes it.
/* global byId */
/* exported OUTCOMES, checksWith, data, editor, portName, statusOf, topicOf, valueAt, verdictOf */

/** @typedef {"error" | "warning" | "note" | "suppressed" | "unknown" | "ok" | "unused"} Status */
/**
 * @typedef {object} Outcome How one check came out on one port.
 * @property {Status} status
 * @property {string} letter How `Port.checks` spells it.
 * @property {string} symbol
 * @property {string} meaning
 */
/**
 * @typedef {object} Topic What a finding has in common with others like it.
 * @property {Status} severity
 * @property {string} check
 * @property {string} kind
 * @property {string} title
 * @property {string | null} state In a history, such as `new`.
 * @property {boolean} is_news It has a row on the timeline.
 * @property {string} advice
 * @property {string[]} counters The main one first.
 */
/** @typedef {{topic: number, message: string}} Finding */
/**
 * @typedef {object} Point
 * @property {number} at Seconds from the port's first sample to the end of the step.
 * @property {number | null} tx_gbps
 * @property {number | null} rx_gbps
 * @property {number | null} waiting The share of the step spent waiting.
 */
/**
 * @typedef {object} Port
 * @property {string} host
 * @property {string} source
 * @property {string} label
 * @property {string} far_end
 * @property {string} hardware
 * @property {Status} status
 * @property {string} verdict
 * @property {string} checks A letter for each of `data.checks`; none if only a fabric tool read it.
 * @property {number | null} sent
 * @property {number | null} received
 * @property {number | null} waiting
 * @property {Finding[]} findings
 * @property {Point[]} series
 * @property {[from: number, to: number] | null} sampled Its history, in seconds since 1970.
 */
/**
 * @typedef {object} Distribution
 * @property {string} counter
 * @property {string} title
 * @property {[low: number, high: number]} range The powers of ten at the two ends.
 * @property {number[]} bins
 * @property {number} median
 * @property {[row: number, rate: number][]} outliers
 */
/**
 * @typedef {object} Data
 * @property {string[]} checks
 * @property {Topic[]} topics
 * @property {Port[]} ports
 * @property {Distribution[]} distributions
 * @property {Fabric | null} map
 */
/**
 * @template T
 * @typedef {{values: T[], rows: number[]}} Pooled A column that spells each value once.
 */
/** @typedef {Record<keyof Port, Pooled<unknown> | unknown[]>} PortColumns */
/**
 * @typedef {object} Editor What VS Code gives a webview.
 * @property {(message: unknown) => void} postMessage
 * @property {() => SavedState | undefined} getState
 * @property {(state: SavedState) => void} setState
 */

/** @type {Data} */
const data = readData();
/** @type {Editor | undefined} */
const editor = Reflect.get(globalThis, "acquireVsCodeApi")?.();

/** Worst first. @type {Outcome[]} */
const OUTCOMES = [
  { status: "error", letter: "e", symbol: "✗", meaning: "error" },
  { status: "warning", letter: "w", symbol: "!", meaning: "warning" },
  { status: "note", letter: "n", symbol: "i", meaning: "note" },
  { status: "suppressed", letter: "s", symbol: "s", meaning: "finding suppressed" },
  { status: "unknown", letter: "?", symbol: "?", meaning: "no data" },
  { status: "ok", letter: "o", symbol: "·", meaning: "fine" },
  { status: "unused", letter: "-", symbol: "", meaning: "does not apply" },
];

function readData() {
  const embedded = JSON.parse(byId("data").textContent ?? "");
  /** @type {PortColumns} */
  const columns = embedded.ports;
  /** @type {Record<string, unknown>[]} */
  const ports = [];
  for (const [field, column] of Object.entries(columns)) {
    const cells = Array.isArray(column) ? column : column.rows.map((index) => column.values[index]);
    for (const [row, cell] of cells.entries()) (ports[row] ??= {})[field] = cell;
  }
  return { ...embedded, ports };
}

/** @template T @param {Pooled<T>} column @param {number} row */
function valueAt({ values, rows }, row) {
  return /** @type {T} */ (values[rows[row] ?? 0]);
}

/** The checks that came out so on the port. @param {Port} port @param {Status} status */
function checksWith(port, status) {
  const letter = OUTCOMES.find((outcome) => outcome.status === status)?.letter;
  return data.checks.filter((_, place) => port.checks[place] === letter);
}

/** A port is not called ok when its findings are only hidden. @param {Port} port */
function statusOf(port) {
  return port.status === "ok" && port.checks.includes("s") ? "suppressed" : port.status;
}

/** The verdict, which counts the suppressed findings, and their checks. @param {Port} port */
function verdictOf(port) {
  const suppressed = checksWith(port, "suppressed");
  if (suppressed.length === 0) return port.verdict;
  return `${port.verdict}; suppressed: ${suppressed.join(", ")}`;
}

/** @param {Finding} finding */
function topicOf(finding) {
  return /** @type {Topic} */ (data.topics[finding.topic]);
}

/** @param {Port} port */
function portName(port) {
  return `${port.host} ${port.label}${port.far_end}`;
}
