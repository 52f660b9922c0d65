// The table of ports, to sort and search.
/* global STATUSES, byId, data, make, portName */
/* exported COLUMNS, PAGE_ROWS, columnHead, drawTable, search, showOnly, table */

/** @typedef {{title: string, key: (port: Port) => string | number, show: (port: Port) => Node | string}} Column */

const PAGE_ROWS = 30;

const rowOf = new Map(data.ports.map((port, row) => [port, row]));
/** @type {Column[]} */
const COLUMNS = [
  { title: "Port", key: (port) => rowOf.get(port) ?? 0, show: (port) => make("button", { class: "port", "data-row": rowOf.get(port) ?? 0 }, portName(port)) },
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

/** @param {number | null} value */
function bytes(value) {
  if (value === null) return "–";
  const power = Math.min(6, Math.floor(Math.log10(Math.max(value, 1)) / 3));
  return `${Number((value / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB", "TB", "PB", "EB"][power]}`;
}
