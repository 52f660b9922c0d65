// Draws the fleet page. `report/html/page.rs` joins these scripts into one, with this one last.
/* global byId, data, drawDistribution, drawFleetOverTime, drawHeatMap, drawTable, keepState,
   openPort, setUpMap, setUpTable, setUpWorkSheet */

setUpWorkSheet();
setUpMap();
// A page on a fabric has these sections only if hosts' own dumps were read too.
if (document.getElementById("checks")) {
  drawHeatMap();
  byId("distributions").append(...data.distributions.map(drawDistribution));
}
drawFleetOverTime();
setUpTable();
drawTable();
keepState();

document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("[data-row]") : null;
  if (!link) return;
  const port = data.ports[Number(link.getAttribute("data-row"))];
  if (port) openPort(port, link.getAttribute("data-counter"));
});
