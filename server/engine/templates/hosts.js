// Host names and lists of them, by the rules of `hfilens_base::hosts`.
/* global addTo, data */
/* exported expandHostList, hostsNamed, shortName */

/** The name up to its first dot; an address stays whole. @param {string} name */
function shortName(name) {
  if (/^\d+(\.\d+){3}$/.test(name)) return name;
  return name.split(".")[0] ?? name;
}

/** As many as a list may have on the command line. */
const MAX_LISTED_HOSTS = 100_000;

/** A name in a shell's single quotes, a range in brackets, or any other character of an item. */
const LIST_ITEM = /(?:'[^']*'|\\'|\[[^\]]*\]|[^,])+/g;

/** The page's hosts by their names in lower case. @type {Map<string, string[]>} */
const hostsByName = new Map();
/** @type {Map<string, string[]>} */
const hostsByShortName = new Map();
for (const host of new Set(data.ports.map((port) => port.host))) {
  addTo(hostsByName, host.toLowerCase(), host);
  addTo(hostsByShortName, shortName(host.toLowerCase()), host);
}

/** Slurm and the dumps may differ in whether they give the domain. @param {string} name */
function hostsNamed(name) {
  return (
    hostsByName.get(name) ?? hostsByShortName.get(name) ?? hostsByName.get(shortName(name)) ?? []
  );
}

/**
 * The names of a list such as `d001-d010,r[1-2]n[01-16]`; nothing if it is malformed or too long.
 * @param {string} list
 */
function expandHostList(list) {
  /** @type {string[]} */
  const names = [];
  for (const item of list.match(LIST_ITEM) ?? []) {
    // The page's own lists put an odd name in a shell's quotes.
    const name = item.replace(/'([^']*)'|\\(')/g, "$1$2");
    if (hostsNamed(name).length > 0) {
      names.push(name);
      continue;
    }
    const expanded = expandBrackets(dashedRange(name) ?? name, MAX_LISTED_HOSTS - names.length);
    if (!expanded) return undefined;
    for (const each of expanded) names.push(each);
  }
  return names;
}

/**
 * `d001-d010` as `d[001-010]`. Both ends must repeat the prefix, so `c512-122` stays a name.
 * @param {string} item
 */
function dashedRange(item) {
  const [, prefix, first, last] = /^(.*\D)(\d+)-\1(\d+)$/.exec(item) ?? [];
  return prefix === undefined ? undefined : `${prefix}[${first}-${last}]`;
}

/** @param {string} pattern @param {number} room How many names it may stand for. */
function expandBrackets(pattern, room) {
  let names = [""];
  // The pieces alternate between plain text and what is inside brackets.
  for (const [place, piece] of pattern.split(/\[([^\]]*)\]/).entries()) {
    const endings = place % 2 === 0 ? [piece] : rangeNumbers(piece, room / names.length);
    if (!endings || /[[\]]/.test(piece)) return undefined;
    const longer = [];
    for (const name of names) {
      for (const ending of endings) longer.push(name + ending);
    }
    names = longer;
  }
  return names;
}

/**
 * The numbers of `001-010,042`, padded as the first of each range is.
 * @param {string} ranges
 * @param {number} room
 */
function rangeNumbers(ranges, room) {
  const numbers = [];
  for (const range of ranges.split(",")) {
    const [, from, to = from] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(range) ?? [];
    if (from === undefined || to === undefined) return undefined;
    const first = BigInt(from);
    const last = BigInt(to);
    if (last < first || numbers.length + Number(last - first) >= room) return undefined;
    for (let number = first; number <= last; number++) {
      numbers.push(String(number).padStart(from.length, "0"));
    }
  }
  return numbers;
}
