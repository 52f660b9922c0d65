// What is said below the map of the switch, cable or congestion that is selected.
/* global cableKind, cableName, cablesOf, conditionOf, drawFinding, endLabel, endsOf, fabric,
   guidOf, isSwitch, jobsOf, make, nodeAt, nodeName, plural, rootBehind, tierOf, topicOf */
/* exported cableButton, describeChoice, nodeButton, tierName */

/**
 * @typedef {object} Choice What is selected: a node, a row of the list, or else cables.
 * @property {number[]} cables
 * @property {number} [node]
 * @property {Job} [job]
 */

const MAX_VICTIMS_NAMED = 40;

/** @param {number} tier */
function tierName(tier) {
  if (tier > 0 && !fabric.is_whole) return "switch";
  return ["host", "leaf", "spine", "core"][tier] ?? `tier ${tier}`;
}

/** @param {Choice} choice @returns {{title: string, parts: Element[]}} */
function describeChoice({ node, job, cables }) {
  if (node !== undefined) return { title: nodeName(node), parts: nodeDetails(node) };
  if (job?.what === "CONGESTION") {
    const title = `Congestion starts at ${cableName(job.cable, job)}`;
    return { title, parts: [...cableDetails(job.cable), ...victimDetails(job)] };
  }
  const [only] = cables;
  if (only !== undefined && cables.length === 1) {
    return { title: cableName(only), parts: cableDetails(only) };
  }
  const rows = cables.map((cable) => [cableButton(cable, cableName(cable)), conditionOf(cable)]);
  return { title: plural(cables.length, "cable"), parts: [tableOf(["Cable", "Verdict"], rows)] };
}

/** @param {number} node */
function nodeDetails(node) {
  let kind = isSwitch(node) ? "switch" : "adapter";
  if (isSwitch(node) && fabric.is_whole) kind = `${tierName(tierOf(node))} switch`;
  const facts = [kind, guidOf(node), plural(cablesOf(node).length, "cable")].filter(Boolean);

  /** The cables that are in the list come first, and then by port. @param {number} end */
  const rank = (end) => (jobsOf(end >> 1).length > 0 ? -1000 : 0) + (fabric.cables.ports[end] ?? 0);
  const rows = [];
  for (const end of [...endsOf(node)].sort((a, b) => rank(a) - rank(b))) {
    const cable = end >> 1;
    const port = String(fabric.cables.ports[end] ?? "?");
    rows.push([port, cableButton(cable, endLabel(end ^ 1)), rateOf(cable), conditionOf(cable)]);
  }
  const table = tableOf(["Port", "Cable to", "Rate", "Verdict"], rows);
  return [make("p", { class: "muted" }, facts.join(" · ")), table];
}

/** @param {number} cable */
function cableDetails(cable) {
  const facts = make("dl");
  /** @param {string} name @param {(Node | string)[]} value */
  const add = (name, ...value) => facts.append(make("dt", {}, name), make("dd", {}, ...value));
  const from = 2 * cable + (jobsOf(cable)[0]?.from ?? 0);
  for (const end of [from, from ^ 1]) {
    const node = nodeAt(end);
    if (node === undefined) add("End", "not known");
    else add("End", nodeButton(node, endLabel(end)), make("code", {}, guidOf(node)));
  }
  const { gbps, part } = cableKind(cable);
  if (gbps) add("Rate", rateOf(cable));
  if (part) add("Part", part);
  const serial = fabric.cables.serials[cable];
  if (serial) add("Serial", serial);
  add("Verdict", conditionOf(cable));
  for (const job of jobsOf(cable)) {
    add("List", make("button", { class: "port", "data-listed": job.number }, `row ${job.number}`));
  }
  for (const end of [from, from ^ 1]) {
    const root = rootBehind.get(end);
    if (!root) continue;
    const link = { class: "port", "data-job": fabric.jobs.indexOf(root) };
    add("Waits behind", make("button", link, cableName(root.cable, root)));
  }
  const findings = [...(fabric.cables.findings[cable] ?? [])];
  // A cable's own fault is what a technician can mend, so it comes before congestion.
  /** @param {Finding} finding */
  const isCongestion = (finding) => Number(topicOf(finding).check === "congestion");
  findings.sort((a, b) => isCongestion(a) - isCongestion(b));
  return [facts, ...findings.map(drawFinding)];
}

/** @param {Job} root */
function victimDetails(root) {
  const parts = [];
  for (const { title, ends } of [
    { title: "Also full", ends: root.also_full },
    { title: "Waiting behind it, the nearest first", ends: root.victims },
  ]) {
    if (ends.length === 0) continue;
    const named = ends.slice(0, MAX_VICTIMS_NAMED).map((end) => cableButton(end >> 1, endLabel(end)));
    const more = ends.length > named.length ? `and ${ends.length - named.length} more` : "";
    parts.push(make("p", {}, make("b", {}, `${title}: `), ...named, more));
  }
  return parts;
}

/** @param {number} cable */
function rateOf(cable) {
  const { gbps } = cableKind(cable);
  return gbps ? `${gbps} Gb/s` : "–";
}

/** @param {number} node @param {string} text */
function nodeButton(node, text) {
  return make("button", { class: "port", "data-node": node }, text);
}

/** @param {number} cable @param {string} text */
function cableButton(cable, text) {
  return make("button", { class: "port", "data-cable": cable }, text);
}

/** @param {string[]} titles @param {(Node | string)[][]} rows */
function tableOf(titles, rows) {
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)));
  const body = make("tbody");
  for (const row of rows) body.append(make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  return make("div", { class: "tall" }, make("table", {}, make("thead", {}, head), body));
}
