// Shortens long host names for the heat map, and keeps whatever tells them apart.
/* global shortName */
/* exported hostLabels */

const MAX_LABEL_CHARS = 24;

/**
 * A label for each host, no two alike. One that stays long is wrapped, and never cut.
 * @param {string[]} hosts
 */
function hostLabels(hosts) {
  let labels = hosts;
  for (const shorten of [withoutDomains, withoutSharedParts]) {
    if (!labels.some(isLong)) break;
    const shorter = shorten(labels);
    if (new Set(shorter).size === hosts.length) labels = shorter;
  }
  return new Map(hosts.map((host, place) => [host, labels[place] ?? host]));
}

/** @param {string} name */
function isLong(name) {
  return name.length > MAX_LABEL_CHARS;
}

/** @param {string[]} names */
function withoutDomains(names) {
  return names.map(shortName);
}

/** Puts `…` for the parts that all the long names have. @param {string[]} names */
function withoutSharedParts(names) {
  const long = names.filter(isLong);
  if (long.length < 2) return names;
  /** @param {string} name */
  const partsOf = (name) => name.split(/(?=[._-])/);
  let shared = partsOf(long[0] ?? "");
  for (const name of long) {
    const parts = partsOf(name);
    shared = shared.filter((part) => parts.includes(part));
  }

  const labels = [];
  for (const name of names) {
    let label = "";
    for (const part of partsOf(name)) {
      if (isLong(name) && shared.includes(part)) {
        if (!label.endsWith("…")) label += "…";
      } else {
        label += label.endsWith("…") ? part.replace(/^[._-]/, "") : part;
      }
    }
    labels.push(label);
  }
  return labels;
}
