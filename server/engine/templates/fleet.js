// Draws the fleet page. `html.rs` joins the scripts of this folder into one, with this one last.
/* global COLUMNS, PAGE_ROWS, byId, columnHead, data, drawDistribution, drawFleetOverTime,
   drawHeatMap, drawTable, make, openPort, search, showOnly, table */

drawHeatMap();
byId("distributions").append(...data.distributions.map(drawDistribution));
drawFleetOverTime();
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
