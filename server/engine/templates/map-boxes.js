// A box of the map: a switch, an adapter or a group, with what is wrong at its ports.
/* global BOX_HEIGHT, endsOf, jobsOf, make, nodeName, rootBehind, tierName */
/* exported drawBox */

/** Pixels, of an average letter in a box. A switch's name is in bold. */
const LETTER_WIDTH = { host: 7, switch: 7.7 };
/** @type {Record<string, string>} */
const PLURALS = { adapter: "adapters", leaf: "leaves", spine: "spines", core: "cores" };

/** @param {PlacedBox} box @param {number} width */
function drawBox({ nodes, key, tier, x, y }, width) {
  const [first = 0] = nodes;
  const room = Math.floor(width / (tier === 0 ? LETTER_WIDTH.host : LETTER_WIDTH.switch));
  let name = nodeName(first);
  let title = name;
  if (key) {
    name = groupName(nodes.length, tier);
    title = `${name}, from ${nodeName(first)} to ${nodeName(nodes.at(-1) ?? 0)}`;
  }
  const marks = marksOf(nodes);
  title = `${title} ${marks.textContent}`.trim();

  const style = `left:${x}px;top:${y}px;width:${width}px;height:${BOX_HEIGHT}px`;
  const attributes = { class: "box", style, title, "aria-label": title, "data-first": first };
  const lines = nameLines(name, room).map((line) => make("span", {}, line));
  const button = make("button", attributes, ...lines, marks);
  button.classList.toggle("host", tier === 0);
  button.classList.toggle("group", key !== undefined);
  if (key) button.setAttribute("aria-expanded", "false");
  else button.setAttribute("data-node", String(first));
  return button;
}

/** How many of its cables are bad, and how many of its ports wait. @param {number[]} nodes */
function marksOf(nodes) {
  const ends = nodes.flatMap(endsOf);
  const jobs = new Set(ends.flatMap((end) => jobsOf(end >> 1)));
  const faults = [...jobs].filter((job) => job.what !== "CONGESTION" && job.severity !== "note");
  const waiting = ends.filter((end) => rootBehind.has(end)).length;

  const marks = make("small");
  if (faults.length > 0) {
    const worst = faults.some((job) => job.severity === "error") ? "error" : "warning";
    marks.append(make("b", { class: worst }, `${faults.length}\u00a0bad`), " ");
  }
  if (waiting > 0) {
    const verb = waiting === 1 ? "waits" : "wait";
    marks.append(make("b", { class: "waiting" }, ends.length > 1 ? `${waiting}\u00a0${verb}` : verb));
  }
  return marks;
}

/** @param {number} count @param {number} tier */
function groupName(count, tier) {
  // A host may have several adapters, each below a different leaf.
  const noun = tier === 0 ? "adapter" : tierName(tier);
  if (count === 1) return `1 ${noun}`;
  return `${count.toLocaleString("en")} ${PLURALS[noun] ?? "switches"}`;
}

/** One line or two, of at most `room` letters. @param {string} whole @param {number} room */
function nameLines(whole, room) {
  // A managed InfiniBand switch calls itself `MF0;NAME:MODEL/U1`, and a director's boards add a slot.
  const name = whole.replace(/^MF0;(.*):[^/]*(.*)\/U1$/, "$1$2");
  if (name.length <= room) return [name];
  let cut = name.lastIndexOf(" ");
  if (cut <= 0) cut = name.lastIndexOf("-", room);
  if (cut <= 0) cut = Math.ceil(name.length / 2);
  const halves = [name.slice(0, cut), name.slice(cut).trim()];
  // Names mostly differ in their numbers, which come last. Digits and `…` are wide.
  return halves.map((half) => (half.length > room ? `…${half.slice(3 - room)}` : half));
}
