// The page's embedded data, as `html_data.rs` writes it.
/* global byId */
/* exported LETTERS, STATUSES, data, editor, portName */

/** @typedef {"error" | "warning" | "note" | "ok" | "unknown" | "unused"} Status */
/** @typedef {[severity: Status, check: string, message: string, advice: number, counter: string]} Finding */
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
 * @property {string[]} advice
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

/** @param {Port} port */
function portName(port) {
  return `${port.host} ${port.label}${port.far_end}`;
}
