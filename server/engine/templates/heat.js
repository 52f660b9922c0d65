// The heat map: one row a check, one column a host.
/* global OUTCOMES, addTo, byId, data, hostLabels, make, offerSubset, plural */
/* exported drawHeatMap */

/** @typedef {{hosts: string[], ports: Port[]}} HeatColumn */

const HEAT_COLUMNS = 50;
/** Only these cells are stops for the Tab key, since the others number a thousand. */
const FINDING_STATUSES = ["error", "warning", "note", "suppressed"];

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

  for (const { status, symbol, meaning } of OUTCOMES) {
    byId("heat-legend").append(make("li", {}, make("span", { class: status }, symbol), meaning));
  }
  const size = columns[0]?.hosts.length ?? 0;
  let caption = "A cell shows the worst of a host's ports.";
  if (size > 1) caption = `A column shows the worst of up to ${size} hosts, from the one named.`;
  byId("heat-caption").textContent = `${caption} Click a cell for its ports.`;
}

/** With many hosts, a column is a run of them. */
function heatColumns() {
  /** @type {Map<string, Port[]>} */
  const byHost = new Map();
  for (const port of data.ports) {
    // No check of ports runs on one that only a fabric tool read.
    if (port.checks || !data.map) addTo(byHost, port.host, port);
  }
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
  const place = data.checks.indexOf(check);
  const found = [];
  for (const outcome of OUTCOMES) {
    const ports = column.ports.filter((port) => port.checks[place] === outcome.letter);
    if (ports.length > 0) found.push({ outcome, ports });
  }
  const [worst] = found;
  if (!worst) return make("td");

  const where = `${columnName(column)}, ${check}`;
  const counts = found.map(({ outcome, ports }) => `${outcome.meaning} on ${ports.length}`);
  const title = `${where}: ${counts.join(", ")} of ${plural(column.ports.length, "port")}`;
  const { status, symbol } = worst.outcome;
  const mark = FINDING_STATUSES.includes(status) ? make("button", { "aria-label": title }, symbol) : symbol;
  const cell = make("td", { class: status, title }, mark);
  const key = `${where}: ${worst.outcome.meaning}`;
  offerSubset(cell, { key, title: key, ports: worst.ports });
  return cell;
}
