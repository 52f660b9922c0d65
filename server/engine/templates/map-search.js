// Finds switches, adapters and cables by a name, a GUID, a port or a serial number.
/* global ALL_NODES, cableButton, cableKind, cableName, conditionOf, endLabel, fabric, guidOf,
   jobsOf, nodeButton, nodeName */
/* exported matchesOnMap */

const MAX_MATCHES_SHOWN = 8;

/** Filled at the first search, so that a large page opens without it. @type {string[]} */
let cableTexts = [];

/** Buttons that lead to the first matches, or nothing. @param {string} text */
function matchesOnMap(text) {
  const wanted = text.trim().toLowerCase().replace(/\s+/g, " ");
  if (!wanted) return [];
  /** @param {number} node */
  const isNamed = (node) => nodeName(node).toLowerCase() === wanted;
  const nodes = ALL_NODES.filter((node) => `${nodeName(node)}\n${guidOf(node)}`.toLowerCase().includes(wanted));
  nodes.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));

  // A node's own cables are in its details, so they are listed only if no node matches.
  const cables = nodes.length > 0 ? [] : cablesMatching(wanted);
  /** @type {(Element | string)[]} */
  const shown = [
    ...nodes.slice(0, MAX_MATCHES_SHOWN).map((node) => nodeButton(node, nodeName(node))),
    ...cables.slice(0, MAX_MATCHES_SHOWN).map((cable) => cableButton(cable, cableName(cable))),
  ];
  const more = nodes.length + cables.length - shown.length;
  if (more > 0) shown.push(`and ${more} more`);
  return shown;
}

/** Those in the list come first. @param {string} wanted */
function cablesMatching(wanted) {
  const cables = [...fabric.cables.serials.keys()];
  if (cableTexts.length === 0) cableTexts = cables.map(cableText);
  // `edge01 port 4` is one port, and not also ports 40 to 48.
  const exact = cables.filter((cable) => cableTexts[cable]?.includes(`\n${wanted}\n`));
  if (exact.length > 0) return exact;
  const found = cables.filter((cable) => cableTexts[cable]?.includes(wanted));
  return found.sort((a, b) => jobsOf(b).length - jobsOf(a).length);
}

/** @param {number} cable */
function cableText(cable) {
  const lines = [endLabel(2 * cable), endLabel(2 * cable + 1), fabric.cables.serials[cable]];
  lines.push(cableKind(cable).part, conditionOf(cable));
  if (jobsOf(cable).length > 0) lines.push(cableName(cable));
  return `\n${lines.join("\n")}\n`.toLowerCase();
}
