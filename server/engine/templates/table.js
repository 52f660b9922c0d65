// The table of ports, to sort and search.
/* global OUTCOMES, byId, data, findPorts, make, matchesOnMap, plural, portName, statusOf,
   verdictOf */
/* exported COLUMNS, drawTable, offerSubset, searchBox, setUpTable, subsets, view */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(port: Port) => string | number} key What it sorts by.
 * @property {(port: Port) => Node | string} show
 * @property {boolean} [isFigure] Figures sort from the highest.
 */
/**
 * @typedef {object} Subset The ports of a finding or of a cell.
 * @property {string} key The same on a newer page.
 * @property {string} title
 * @property {Port[]} ports
 */

const PAGE_ROWS = 30;
const STATUS_ORDER = OUTCOMES.map((outcome) => outcome.status);
const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB", "PB", "EB"];

const rowOf = new Map(data.ports.map((port, row) => [port, row]));
/** @type {Subset[]} */
const subsets = [];
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));

/** @type {Column} */
const STATUS_COLUMN = {
  title: "Status",
  key: (port) => STATUS_ORDER.indexOf(statusOf(port)),
  show: (port) => make("span", { class: statusOf(port) }, statusOf(port)),
};

/** @type {Column[]} */
const COLUMNS = [
  { title: "Port", key: (port) => rowOf.get(port) ?? 0, show: portButton },
  STATUS_COLUMN,
  { title: "Hardware", key: (port) => port.hardware, show: (port) => port.hardware },
  figureColumn("Sent", "sent", bytes),
  figureColumn("Received", "received", bytes),
  figureColumn("Wait ratio", "waiting", (share) => `${(share * 100).toFixed(1)}%`),
  { title: "Verdict", key: (port) => port.verdict, show: verdictOf },
];

/** What the table shows, beside the text of the search. */
const view = {
  /** @type {Subset | undefined} */
  subset: undefined,
  sortColumn: STATUS_COLUMN,
  isDescending: false,
  rowLimit: PAGE_ROWS,
};

function setUpTable() {
  byId("table").querySelector("thead")?.append(make("tr", {}, ...COLUMNS.map(columnHead)));
  searchBox.addEventListener("input", () => {
    // A search covers every port, or it would miss some that the user has forgotten are hidden.
    view.subset = undefined;
    view.rowLimit = PAGE_ROWS;
    drawTable();
  });
  byId("clear").addEventListener("click", () => showOnly(undefined));
  byId("more").addEventListener("click", () => {
    view.rowLimit += 4 * PAGE_ROWS;
    drawTable();
  });
  for (const button of document.querySelectorAll("[data-rows]")) {
    const rows = button.getAttribute("data-rows")?.split(",") ?? [];
    const ports = rows.flatMap((row) => data.ports[Number(row)] ?? []);
    const key = button.closest("details")?.dataset.key ?? "";
    const title = `the ports with ${button.getAttribute("data-title")}`;
    offerSubset(button, { key, title, ports });
  }
}

/** Makes a click show only these ports. @param {Element} element @param {Subset} subset */
function offerSubset(element, subset) {
  subsets.push(subset);
  element.addEventListener("click", () => showOnly(subset));
}

/** @param {Subset | undefined} subset Without one, every port. */
function showOnly(subset) {
  view.subset = subset;
  view.rowLimit = PAGE_ROWS;
  searchBox.value = "";
  drawTable();
  byId("ports").scrollIntoView();
}

function drawTable() {
  const { ports, remarks } = portsToShow();
  const rows = [];
  for (const port of sortedPorts(ports).slice(0, view.rowLimit)) {
    const row = make("tr");
    for (const column of COLUMNS) {
      const cell = make("td", {}, column.show(port));
      // In a narrow pane a figure is not under its column's title.
      if (column.isFigure) cell.setAttribute("data-label", column.title);
      row.append(cell);
    }
    rows.push(row);
  }
  byId("table").querySelector("tbody")?.replaceChildren(...rows);

  const order = view.isDescending ? "descending" : "ascending";
  for (const [place, head] of byId("table").querySelectorAll("th").entries()) {
    head.ariaSort = COLUMNS[place] === view.sortColumn ? order : "none";
  }
  byId("count").textContent = `${rows.length} of ${plural(ports.length, "port")}`;
  byId("count").hidden = ports.length === 0;
  byId("remarks").textContent = remarks.join(" ");
  const onMap = matchesOnMap(searchBox.value);
  byId("table-matches").replaceChildren(...(onMap.length > 0 ? ["On the map: ", ...onMap] : []));
  byId("more").hidden = rows.length === ports.length;
  byId("clear").hidden = !view.subset && !searchBox.value;
}

/** @returns {Found} */
function portsToShow() {
  if (view.subset) return { ports: view.subset.ports, remarks: [`Only ${view.subset.title}.`] };
  if (searchBox.value.trim()) return findPorts(searchBox.value);
  return { ports: data.ports, remarks: [] };
}

/** @param {Port[]} ports */
function sortedPorts(ports) {
  const { key } = view.sortColumn;
  const sign = view.isDescending ? -1 : 1;
  return [...ports].sort((a, b) => {
    if (key(a) === key(b)) return 0;
    return key(a) > key(b) ? sign : -sign;
  });
}

/** @param {Column} column */
function columnHead(column) {
  const button = make("button", {}, column.title);
  button.addEventListener("click", () => {
    view.isDescending = view.sortColumn === column ? !view.isDescending : Boolean(column.isFigure);
    view.sortColumn = column;
    drawTable();
  });
  return make("th", { scope: "col" }, button);
}

/** @param {Port} port */
function portButton(port) {
  return make("button", { class: "port", "data-row": rowOf.get(port) ?? 0 }, portName(port));
}

/**
 * @param {string} title
 * @param {"sent" | "received" | "waiting"} field
 * @param {(value: number) => string} format
 * @returns {Column}
 */
function figureColumn(title, field, format) {
  return {
    title,
    isFigure: true,
    key: (port) => port[field] ?? -1,
    show: (port) => (port[field] === null ? "–" : format(port[field])),
  };
}

/** @param {number} value */
function bytes(value) {
  // Rounding comes first, so that 999.9 kB is 1 MB.
  const rounded = Math.max(Number(value.toPrecision(3)), 1);
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(rounded) / 3));
  return `${Number((value / 1000 ** power).toPrecision(3))} ${BYTE_UNITS[power]}`;
}
