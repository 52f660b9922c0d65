// Draws the fleet page from its embedded data. Names from dumps are only ever set as text.
"use strict";

/** @typedef {"error" | "warning" | "note" | "ok" | "unknown" | "unused"} Status */
/** @typedef {{at: number, tx_gbps: number | null, rx_gbps: number | null, waiting: number | null}} Point */
/** @typedef {[severity: Status, check: string, message: string, advice: number, counter: string]} Finding */
/**
 * @typedef {{host: string, source: string, label: string, far_end: string, hardware: string, status: Status, verdict: string,
 *   checks: string, sent: number | null, received: number | null, waiting: number | null,
 *   findings: Finding[], series: Point[]}} Port
 */
/**
 * @typedef {{counter: string, title: string, range: [number, number], bins: number[], median: number,
 *   outliers: [row: number, rate: number][]}} Distribution
 */
/** @typedef {{title: string, key: (port: Port) => string | number, show: (port: Port) => Node | string}} Column */

/** @type {{checks: string[], advice: string[], ports: Port[], distributions: Distribution[]}} */
const data = JSON.parse(byId("data").textContent ?? "");
/** @type {{postMessage(message: unknown): void} | undefined} */
const editor = Reflect.get(globalThis, "acquireVsCodeApi")?.();

/** Worst first; `data.ports[].checks` spells these with the letters below. @type {Status[]} */
const STATUSES = ["error", "warning", "note", "unknown", "ok", "unused"];
const LETTERS = "ewn?o-";
const SYMBOLS = { error: "✗", warning: "!", note: "i", unknown: "?", ok: "·", unused: "" };
const HEAT_COLUMNS = 50;
const PAGE_ROWS = 30;
const PLOT = { width: 340, height: 110, left: 14, right: 326, top: 14, bottom: 92 };

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function make(tag, attributes = {}, ...children) {
  const isDrawing = ["svg", "rect", "line", "text", "path", "polyline", "title"].includes(tag);
  const node = isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {number | null} value */
function bytes(value) {
  if (value === null) return "–";
  const power = Math.min(6, Math.floor(Math.log10(Math.max(value, 1)) / 3));
  return `${Number((value / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB", "TB", "PB", "EB"][power]}`;
}

/** One row a check, one column a host. With many hosts a column is a run of them, and shows their worst. */
function drawHeatMap() {
  /** @type {Map<string, Port[]>} */
  const byHost = new Map();
  for (const port of data.ports) byHost.set(port.host, [...(byHost.get(port.host) ?? []), port]);
  const hosts = [...byHost.keys()];
  const size = Math.ceil(hosts.length / HEAT_COLUMNS);
  const runs = Array.from({ length: Math.ceil(hosts.length / size) }, (_, run) => hosts.slice(run * size, (run + 1) * size));
  const rows = data.checks.map((check, place) => {
    const cells = runs.map((run) => {
      const ports = run.flatMap((host) => byHost.get(host) ?? []);
      const rank = (/** @type {Port} */ port) => LETTERS.indexOf(port.checks.charAt(place));
      const worst = ports.reduce((least, port) => Math.min(least, rank(port)), LETTERS.length - 1);
      const status = STATUSES[worst] ?? "unused";
      const matching = ports.filter((port) => rank(port) === worst);
      const who = run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run[0];
      const what = { unknown: "no data", unused: "does not apply" }[/** @type {string} */ (status)] ?? status;
      const cell = make("td", { class: status, title: `${who}, ${check}: ${what} on ${matching.length} of ${ports.length} ports` }, SYMBOLS[status]);
      cell.addEventListener("click", () => showOnly(matching));
      return cell;
    });
    return make("tr", {}, make("th", { scope: "row" }, check), ...cells);
  });
  const heads = runs.map((run) => make("th", { scope: "col" }, make("span", {}, run[0] ?? "")));
  byId("heat").append(make("thead", {}, make("tr", {}, make("th"), ...heads)), make("tbody", {}, ...rows));
  const runNote = size > 1 ? ` Each column is the worst of ${size} hosts.` : "";
  byId("heat-caption").textContent = `✗ error, ! warning, i note, · fine, ? no data.${runNote} Click a cell for its ports.`;
}

/** @param {string} title @param {string} caption @param {Element[]} marks */
function plotCard(title, caption, marks) {
  const axis = make("line", { class: "axis", x1: PLOT.left, x2: PLOT.right, y1: PLOT.bottom, y2: PLOT.bottom });
  const plot = make("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": `${title}: ${caption}` }, axis, ...marks);
  return make("div", { class: "card" }, make("h3", {}, title), make("p", { class: "muted" }, caption), plot);
}

/** @param {number} share How far along the axis, from 0 to 1. */
const plotX = (share) => PLOT.left + share * (PLOT.right - PLOT.left);
/** @param {number} share */
const plotY = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);
/** @param {number} share @param {string} text */
const tick = (share, text) => make("text", { x: plotX(share), y: PLOT.bottom + 13, "text-anchor": "middle" }, text);

/** @param {Distribution} distribution */
function drawDistribution({ counter, title, range: [low, high], bins, median, outliers }) {
  const along = (/** @type {number} */ rate) => Math.max(0, (Math.log10(rate) - low) / (high - low));
  const tallest = Math.max(...bins);
  // Heights go by the square root, so that one port still shows beside thousands.
  const bars = bins.map((count, place) => {
    const y = plotY(0.85 * Math.sqrt(count / tallest));
    const box = { class: "bar", x: plotX(place / bins.length), y, width: (PLOT.right - PLOT.left) / bins.length - 1, height: PLOT.bottom - y };
    return make("rect", box, make("title", {}, `${count} ports`));
  });
  const step = Math.ceil((high - low) / 6);
  const ticks = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, place) => tick((place * step) / (high - low), `1e${low + place * step}`));
  const middle = median > 0 ? [make("line", { class: "median", x1: plotX(along(median)), x2: plotX(along(median)), y1: PLOT.top, y2: PLOT.bottom })] : [];
  const flags = outliers.map(([row, rate]) => {
    const mark = { class: "outlier", d: `M${plotX(along(rate))} ${PLOT.top} l-5 -10 h10 z`, "data-row": row, "data-counter": counter };
    return make("path", mark, make("title", {}, `Outlier: ${data.ports[row]?.host} ${data.ports[row]?.label}`));
  });
  return plotCard(counter, `${title}${flags.length ? "; ▼ outlier" : ""}`, [...bars, ...ticks, ...middle, ...flags]);
}

/** For several ports, the median and the highest at each step. @param {Port[]} ports */
function drawTimePlots(ports) {
  /** @type {[title: string, unit: string, of: (point: Point) => number | null][]} */
  const measures = [
    ["Sent", "Gb/s", (point) => point.tx_gbps],
    ["Received", "Gb/s", (point) => point.rx_gbps],
    ["Waiting", "% of the time", (point) => point.waiting && point.waiting * 100],
  ];
  const longest = ports.reduce((best, port) => (port.series.length > best.length ? port.series : best), /** @type {Point[]} */ ([]));
  // Only ports with as many steps can be laid side by side.
  const alike = ports.filter((port) => port.series.length === longest.length);
  const end = longest.at(-1)?.at ?? 0;
  return measures.flatMap(([title, unit, of]) => {
    const steps = longest.flatMap(({ at }, step) => {
      const values = alike.flatMap((port) => of(/** @type {Point} */ (port.series[step])) ?? []).sort((a, b) => a - b);
      return values.length ? [{ from: longest[step - 1]?.at ?? 0, at, median: values[values.length >> 1] ?? 0, highest: values.at(-1) ?? 0 }] : [];
    });
    if (!steps.length || !end) return [];
    const peak = Math.max(...steps.map((step) => step.highest));
    const line = (/** @type {"median" | "highest"} */ kind) => {
      const points = steps.flatMap((step) => [step.from, step.at].map((at) => `${plotX(at / end)},${plotY(step[kind] / (peak || 1))}`));
      return make("polyline", { class: kind, points: points.join(" ") });
    };
    const lines = alike.length > 1 ? [line("median"), line("highest")] : [line("median")];
    const caption = `peak ${Number(peak.toPrecision(3))} ${unit}${alike.length > 1 ? `; median (solid) and highest (dashed) of ${alike.length} ports` : ""}`;
    return [plotCard(title, caption, [...lines, tick(0, "0"), tick(0.97, `${Number(end.toPrecision(4))} s`)])];
  });
}

const rowOf = new Map(data.ports.map((port, row) => [port, row]));
/** @type {Column[]} */
const COLUMNS = [
  { title: "Port", key: (port) => rowOf.get(port) ?? 0, show: (port) => make("button", { class: "port", "data-row": rowOf.get(port) ?? 0 }, `${port.host} ${port.label}${port.far_end}`) },
  { title: "Status", key: (port) => STATUSES.indexOf(port.status), show: (port) => make("span", { class: port.status }, port.status) },
  { title: "Hardware", key: (port) => port.hardware, show: (port) => port.hardware },
  { title: "Sent", key: (port) => port.sent ?? -1, show: (port) => bytes(port.sent) },
  { title: "Received", key: (port) => port.received ?? -1, show: (port) => bytes(port.received) },
  { title: "Wait ratio", key: (port) => port.waiting ?? -1, show: (port) => (port.waiting === null ? "–" : `${(port.waiting * 100).toFixed(1)}%`) },
  { title: "Verdict", key: (port) => port.verdict, show: (port) => port.verdict },
];
const search = /** @type {HTMLInputElement} */ (byId("search"));
const searchText = new Map(data.ports.map((port) => [port, [port.host, port.label, port.far_end, port.hardware, port.status, port.verdict, ...port.findings.map((finding) => finding[1])].join(" ").toLowerCase()]));
const table = { ports: data.ports, column: 1, isDescending: false, length: PAGE_ROWS };

/** @param {Port[]} ports */
function showOnly(ports) {
  Object.assign(table, { ports, length: PAGE_ROWS });
  search.value = "";
  drawTable();
  byId("ports").scrollIntoView();
}

function drawTable() {
  const words = search.value.toLowerCase().split(/\s+/);
  const { key } = /** @type {Column} */ (COLUMNS[table.column]);
  const ports = table.ports
    .filter((port) => words.every((word) => searchText.get(port)?.includes(word)))
    .sort((a, b) => (Number(key(a) > key(b)) - Number(key(a) < key(b))) * (table.isDescending ? -1 : 1));
  const rows = ports.slice(0, table.length).map((port) => make("tr", {}, ...COLUMNS.map((column) => make("td", {}, column.show(port)))));
  byId("table").querySelector("tbody")?.replaceChildren(...rows);
  byId("table").querySelectorAll("th").forEach((head, column) => {
    head.ariaSort = column !== table.column ? "none" : table.isDescending ? "descending" : "ascending";
  });
  byId("count").textContent = `${rows.length} of ${ports.length} ports`;
  byId("more").hidden = rows.length === ports.length;
  byId("clear").hidden = table.ports === data.ports;
}

/** @param {Column} column @param {number} place */
function columnHead({ title }, place) {
  const button = make("button", {}, title);
  button.addEventListener("click", () => {
    const isFigure = ["Sent", "Received", "Wait ratio"].includes(title);
    Object.assign(table, { column: place, isDescending: table.column === place ? !table.isDescending : isFigure });
    drawTable();
  });
  return make("th", { scope: "col" }, button);
}

/** In VS Code, opens the port's file at the counter; elsewhere, shows its findings. @param {Port} port @param {string | undefined} counter */
function openPort(port, counter) {
  if (editor) {
    editor.postMessage({ source: port.source, host: port.host, port: port.label, counter: counter || port.findings[0]?.[4] });
    return;
  }
  const findings = port.findings.map(([severity, check, message, advice]) =>
    make("div", { class: `condition ${severity}` }, make("b", {}, `${severity}: ${check}`), make("p", {}, message), make("p", {}, `→ ${data.advice[advice]}`)),
  );
  const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));
  dialog.replaceChildren(
    make("h2", { id: "detail-title" }, `${port.host} ${port.label}${port.far_end}: ${port.verdict}`),
    make("p", { class: "muted" }, port.source),
    ...findings,
    make("div", { class: "cards" }, ...drawTimePlots([port])),
    make("form", { method: "dialog" }, make("p", {}, make("button", {}, "Close"))),
  );
  dialog.showModal();
}

drawHeatMap();
byId("distributions").append(...data.distributions.map(drawDistribution));
byId("time-plots").append(...drawTimePlots(data.ports));
byId("time").hidden = !byId("time-plots").hasChildNodes();
byId("table").querySelector("thead")?.append(make("tr", {}, ...COLUMNS.map(columnHead)));
drawTable();

search.addEventListener("input", drawTable);
byId("clear").addEventListener("click", () => showOnly(data.ports));
byId("more").addEventListener("click", () => {
  table.length += 4 * PAGE_ROWS;
  drawTable();
});
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("[data-row]") : null;
  const port = link && data.ports[Number(link.getAttribute("data-row"))];
  if (port) openPort(port, link.getAttribute("data-counter") ?? undefined);
});
