// The map of the fabric: draws it, opens its groups, and follows what is selected.
/* global ALL_NODES, LINE_STYLES, MIN_SLOT, byId, cableName, cablesOf, chooseFolding, data,
   describeChoice, drawBox, drawLines, fabric, foldFabric, guidOf, jobsOf, layOut, lineSample, make,
   matchesOnMap, nodeName, nodesOfCables, tierName */
/* exported restoreMap, savedMap, setUpMap */

/** @typedef {{opened: string[], node?: string, cable?: string}} SavedMap */

/** A narrow pane scrolls sideways, since folding any further would leave no map. */
const MIN_MAP_SLOTS = 12;

const mapView = {
  /** @type {Folding | undefined} */
  folding: undefined,
  /** @type {Choice | undefined} */
  choice: undefined,
  /** The nodes that got a box by being selected. They keep it, so the map holds still. */
  visited: /** @type {Set<number>} */ (new Set()),
  opened: /** @type {Set<string>} */ (new Set()),
  room: 0,
};

function setUpMap() {
  if (!data.map) return;
  byId("fabric").hidden = false;
  fitMap();
  addEventListener("resize", fitMap);
  byId("map-fold").addEventListener("click", () => {
    mapView.opened.clear();
    mapView.visited.clear();
    choose(undefined);
    byId("map-search").focus();
  });
  byId("fabric").addEventListener("keydown", ({ key }) => key === "Escape" && closeDetails());
  document.addEventListener("click", ({ target }) => target instanceof Element && followLink(target));

  const finder = /** @type {HTMLInputElement} */ (byId("map-search"));
  finder.addEventListener("input", () => {
    const matches = matchesOnMap(finder.value);
    if (matches.length === 0 && finder.value.trim()) matches.push("Nothing on the map matches.");
    byId("map-matches").replaceChildren(...matches);
  });
  finder.addEventListener("keydown", (event) => {
    if (event.key === "Enter") byId("map-matches").querySelector("button")?.click();
  });
}

function fitMap() {
  const room = byId("map-view").clientWidth;
  if (room === mapView.room && mapView.folding) return;
  mapView.room = room;
  mapView.folding = chooseFolding(Math.max(MIN_MAP_SLOTS, room / MIN_SLOT));
  drawMap();
}

/** Links to a node, a cable or a row of the list stand all over the page. @param {Element} target */
function followLink(target) {
  const link = target.closest("[data-node], [data-cable], [data-job], [data-listed]");
  if (!(link instanceof HTMLElement)) return;
  const { node, cable, job, listed } = link.dataset;
  if (listed !== undefined) {
    byId(`job-${listed}`).querySelector("button")?.focus();
    return;
  }
  const chosenJob = fabric.jobs[Number(job)];
  if (chosenJob) choose({ job: chosenJob, cables: [chosenJob.cable] });
  else if (cable !== undefined) choose({ job: jobsOf(Number(cable))[0], cables: [Number(cable)] });
  else choose({ node: Number(node), cables: cablesOf(Number(node)) });
  showChoice();
}

/** @param {Choice | undefined} choice */
function choose(choice) {
  mapView.choice = choice;
  for (const node of chosenNodes()) mapView.visited.add(node);
  drawMap();

  const numbers = (choice?.cables ?? []).flatMap(jobsOf).map((job) => `job-${job.number}`);
  for (const row of document.querySelectorAll("#cables tbody tr")) {
    row.classList.toggle("chosen", numbers.includes(row.id));
  }
  byId("map-details").hidden = !choice;
  if (!choice) return;
  const { title, parts } = describeChoice(choice);
  const close = make("button", {}, "Close");
  close.addEventListener("click", closeDetails);
  const heading = make("div", { class: "title" }, make("h3", {}, title), close);
  byId("map-details").replaceChildren(heading, ...parts);
}

function chosenNodes() {
  const { choice } = mapView;
  if (choice?.node !== undefined) return [choice.node];
  return choice?.cables.length === 1 ? nodesOfCables(choice.cables) : [];
}

/** Brings the details into view, with as much of the map as fits above them. */
function showChoice() {
  const box = byId("map").querySelector(".chosen");
  box?.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("map-details").focus({ preventScroll: true });
  byId("map-details").scrollIntoView({ block: "nearest" });
}

/** The keyboard goes back to where the selection is on the map. */
function closeDetails() {
  if (!mapView.choice) return;
  const [node] = chosenNodes();
  choose(undefined);
  const box = byId("map").querySelector(`[data-node="${node}"]`);
  (box instanceof HTMLElement ? box : byId("map-search")).focus();
}

function drawMap() {
  const { folding, opened, visited, choice, room } = mapView;
  if (!folding) return;
  const shown = new Set([...folding.shown, ...visited]);
  const layout = layOut(foldFabric({ ...folding, shown, opened }), room);
  const tree = [...(choice?.job?.victims ?? []), ...(choice?.job?.also_full ?? [])];
  const lit = new Set([...(choice?.cables ?? []), ...tree.map((end) => end >> 1)]);
  const { svg, labels, styles } = drawLines(layout, lit, (button, { jobs, cables }) => {
    button.addEventListener("click", () => {
      choose({ cables, job: jobs.length === 1 ? jobs[0] : undefined });
      showChoice();
    });
  });

  const frames = [];
  for (const { title, left, top, width } of layout.frames) {
    frames.push(make("div", { class: "pod", style: `left:${left}px;top:${top}px;width:${width}px` }, title));
  }
  const boxes = [];
  for (const box of layout.boxes) {
    const { key, nodes: [first = 0] } = box;
    const button = drawBox(box, layout.boxWidth);
    if (key) button.addEventListener("click", () => openGroup(key, first));
    else button.classList.toggle("chosen", chosenNodes().includes(first));
    boxes.push(button);
  }
  byId("map").setAttribute("style", `width:${layout.width}px;height:${layout.height}px`);
  byId("map").replaceChildren(...frames, svg, ...labels, ...boxes);
  const tiers = [...new Set(layout.boxes.map((box) => box.tier))];
  byId("map-tiers").replaceChildren(
    ...tiers.map((tier) => make("span", { style: `top:${layout.rows[tier]}px` }, tierName(tier))),
  );
  drawLegend(styles, layout);
  byId("map-fold").hidden = opened.size === 0 && shown.size === folding.shown.size;
}

/** It has only what the map has. @param {Set<LineStyle>} styles @param {Layout} layout */
function drawLegend(styles, layout) {
  const all = /** @type {LineStyle[]} */ (Object.keys(LINE_STYLES)).reverse();
  const items = all.filter((style) => styles.has(style)).map(lineSample);
  const notes = [];
  if (fabric.jobs.length > 0) notes.push("Numbers are rows of the list. An arrow points the way that is bad, or that waits.");
  if (byId("map").querySelector(".count")) notes.push("×4 is four cables.");
  if (layout.boxes.some((box) => box.key)) notes.push("Click a stack of boxes to open it.");
  if (!fabric.is_whole) notes.push("Only the links that the tools list are drawn, so tiers are not known.");
  byId("map-legend").replaceChildren(...items, make("li", { class: "muted" }, notes.join(" ")));
}

/** @param {string} key @param {number} first The keyboard goes on from this node. */
function openGroup(key, first) {
  mapView.opened.add(key);
  drawMap();
  const box = byId("map").querySelector(`[data-first="${first}"]`);
  if (!(box instanceof HTMLElement)) return;
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {number} node */
function lastingName(node) {
  return guidOf(node) || nodeName(node);
}

/** It goes by names, since a newer page numbers its nodes anew. @returns {SavedMap} */
function savedMap() {
  const { choice, opened } = mapView;
  if (choice?.node !== undefined) return { opened: [...opened], node: lastingName(choice.node) };
  const [cable] = choice?.cables ?? [];
  return { opened: [...opened], cable: cable === undefined ? undefined : cableName(cable) };
}

/** @param {SavedMap} saved */
function restoreMap(saved) {
  if (!data.map) return;
  mapView.opened = new Set(saved.opened);
  const node = ALL_NODES.find((each) => lastingName(each) === saved.node);
  const cable = saved.cable ? fabric.cables.serials.findIndex((_, each) => cableName(each) === saved.cable) : -1;
  if (node !== undefined) choose({ node, cables: cablesOf(node) });
  else choose(cable >= 0 ? { cables: [cable], job: jobsOf(cable)[0] } : undefined);
}
