// The page's embedded data, as `html_data.rs` writes it.
/* global byId */
/* exported LETTERS, STATUSES, data, editor, portName, topicOf */

/** @typedef {"error" | "warning" | "note" | "ok" | "unknown" | "unused"} Status */
/**
 * @typedef {object} Topic What a finding has in common with others like it.
 * @property {Status} severity
 * @property {string} check
 * @property {string} kind
 * @property {string} title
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
 * @property {string} checks A letter for each of `data.checks`.
 * @property {number | null} sent
 * @property {number | null} received
 * @property {number | null} waiting
 * @property {Finding[]} findings
 * @property {Point[]} series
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
 */

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
/** @type {{postMessage(message: unknown): void} | undefined} */
const editor = Reflect.get(globalThis, "acquireVsCodeApi")?.();

/** Worst first; `data.ports[].checks` spells these with the letters below. @type {Status[]} */
const STATUSES = ["error", "warning", "note", "unknown", "ok", "unused"];
const LETTERS = "ewn?o-";

/** @param {Finding} finding */
function topicOf(finding) {
  return /** @type {Topic} */ (data.topics[finding.topic]);
}

/** @param {Port} port */
function portName(port) {
  return `${port.host} ${port.label}${port.far_end}`;
}
