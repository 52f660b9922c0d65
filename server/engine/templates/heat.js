// The heat map: one row a check, one column a host.
/* global LETTERS, STATUSES, addTo, byId, data, hostLabels, make, offerSubset, plural */
/* exported drawHeatMap */

/** @typedef {{hosts: string[], ports: Port[]}} HeatColumn */

const SYMBOLS = { error: "✗", warning: "!", note: "i", unknown: "?", ok: "·", unused: "" };
const HEAT_COLUMNS = 50;

function drawHeatMap() {
  const columns = heatColumns();
  const labels = hostLabels(columns.flatMap((column) => column.hosts));
  const heads = make("tr", {}, make("th"));
  for (const column of columns) {
    const label = make("span", {}, labels.get(column.hosts[0] ?? "") ?? "");
    heads.append(make("th", { scope: "col", title: columnName(column) }, label));
  }
  const body = make("tbody");
  for (const check of data.checks) {
    const cells = columns.map((column) => heatCell(column, check));
    body.append(make("tr", {}, make("th", { scope: "row" }, check), ...cells));
  }
  byId("heat").append(make("thead", {}, heads), body);

  const size = columns[0]?.hosts.length ?? 0;
  const runNote = size > 1 ? ` Each column is the worst of up to ${size} hosts, and is named for the first.` : "";
  byId("heat-caption").textContent = `✗ error, ! warning, i note, · fine, ? no data.${runNote} Click a cell for its ports.`;
}

/** With many hosts, a column is a run of them. */
function heatColumns() {
  /** @type {Map<string, Port[]>} */
  const byHost = new Map();
  for (const port of data.ports) addTo(byHost, port.host, port);
  const names = [...byHost.keys()];
  const size = Math.ceil(names.length / HEAT_COLUMNS);

  /** @type {HeatColumn[]} */
  const columns = [];
  for (let first = 0; first < names.length; first += size) {
    const hosts = names.slice(first, first + size);
    columns.push({ hosts, ports: hosts.flatMap((host) => byHost.get(host) ?? []) });
  }
  return columns;
}

/** @param {HeatColumn} column */
function columnName({ hosts }) {
  return hosts.length > 1 ? `${hosts[0]} to ${hosts.at(-1)}` : `${hosts[0]}`;
}

/** Shows the worst of the column's ports. @param {HeatColumn} column @param {string} check */
function heatCell(column, check) {
  const { ports } = column;
  const place = data.checks.indexOf(check);
  const rank = (/** @type {Port} */ port) => LETTERS.indexOf(port.checks.charAt(place));
  const worst = ports.reduce((least, port) => Math.min(least, rank(port)), LETTERS.length - 1);
  const status = STATUSES[worst] ?? "unused";
  const matching = ports.filter((port) => rank(port) === worst);
  const what = { unknown: "no data", unused: "does not apply" }[/** @type {string} */ (status)] ?? status;
  const title = `${columnName(column)}, ${check}: ${what} on ${matching.length} of ${plural(ports.length, "port")}`;
  const cell = make("td", { class: status, title }, SYMBOLS[status]);
  offerSubset(cell, { title: `${columnName(column)}, ${check}: ${what}`, ports: matching });
  return cell;
}
