// Finds ports by host lists and words. A port must be on any of the hosts, and have all the words.
/* global data, expandHostList, hostsNamed, portName, statusOf, topicOf, verdictOf */
/* exported findPorts */

/** @typedef {{names: string[], words: string[]}} Query The names are of hosts. */
/** @typedef {{ports: Port[], remarks: string[]}} Found */

/** Spaces end a term, except in quotes and brackets. */
const SEARCH_TERM = /(?:'[^']*'|\\'|\[[^\]]*\]|\S)+/g;
const MAX_ABSENT_SHOWN = 5;
const STATES = ["new", "ongoing", "quiet", "rising", "fixed"];

/** Filled at the first search, so that a large page opens without it. @type {Map<Port, string>} */
const searchTexts = new Map();

/** @param {string} text @returns {Found} */
function findPorts(text) {
  const queries = parseSearch(text.toLowerCase());
  /** @type {Set<Port>} */
  const found = new Set();
  for (const query of queries) {
    for (const port of portsMatching(query)) found.add(port);
  }
  const ports = data.ports.filter((port) => found.has(port));

  const remarks = [];
  if (ports.length === 0) {
    remarks.push(`No port matches “${text.trim()}”.`);
    const words = queries.flatMap((query) => query.words);
    if (words.some((word) => !expandHostList(word))) {
      remarks.push("Write a host list like node[01-04,09].");
    }
  }
  // A host that was not read must not pass for one that has no finding.
  const listed = new Set(queries.flatMap((query) => query.names));
  const absent = [...listed].filter((name) => hostsNamed(name).length === 0);
  if (absent.length > 0) {
    let names = absent.slice(0, MAX_ABSENT_SHOWN).join(", ");
    if (absent.length > MAX_ABSENT_SHOWN) names += ` and ${absent.length - MAX_ABSENT_SHOWN} more`;
    remarks.push(`No port was read for ${names}.`);
  }
  return { ports, remarks };
}

/** One query; or several, for a finding's `n[1,3] hfi1_0:1, n2 hfi1_1:1`. @param {string} text */
function parseSearch(text) {
  const terms = text.match(SEARCH_TERM) ?? [];
  const lists = terms.map((term) => expandHostList(term) ?? []);
  const known = lists.flat().filter((name) => hostsNamed(name).length > 0);
  const knownShapes = new Set(known.map(nameShape));

  /** @type {Query} */
  let query = { names: [], words: [] };
  const queries = [query];
  for (const [place, term] of terms.entries()) {
    const names = lists[place] ?? [];
    // In `node01 node99` the second is a host too, though the page does not have it.
    const isList = names.some((name) => knownShapes.has(nameShape(name)));
    if (!isList) {
      query.words.push(term);
      continue;
    }
    if (query.names.length > 0 && query.words.at(-1)?.endsWith(",")) {
      query = { names: [], words: [] };
      queries.push(query);
    }
    query.names = query.names.concat(names);
  }
  return queries;
}

/** `node01` and `node99` have the same. @param {string} name */
function nameShape(name) {
  return name.replace(/\d+/g, "0");
}

/** @param {Query} query */
function portsMatching({ names, words }) {
  let ports = data.ports;
  if (names.length > 0) {
    const hosts = new Set(names.flatMap(hostsNamed));
    ports = ports.filter((port) => hosts.has(port.host));
  }
  // A state is not looked for as text, since a link that is fixed "came up anew".
  const hasStates = data.topics.some((topic) => topic.state);
  const states = words.filter((word) => hasStates && STATES.includes(word));
  if (states.length > 0) ports = ports.filter((port) => hasAnyState(port, states));
  return withWords(ports, words.filter((word) => !states.includes(word)));
}

/** As the timeline has them. @param {Port} port @param {string[]} states */
function hasAnyState(port, states) {
  return port.findings.map(topicOf).some((topic) => topic.is_news && states.includes(topic.state ?? ""));
}

/** @param {Port[]} ports @param {string[]} words */
function withWords(ports, words) {
  if (words.length === 0) return ports;

  // Words that stand together on any port are a phrase, so that `link drops` does not also find a
  // port with errors on its link and drops in its driver.
  const phrase = words.join(" ").replace(/,$/, "");
  const isPhrase = data.ports.some((port) => searchTextOf(port).includes(phrase));
  const wanted = isPhrase ? [phrase] : words.map((word) => word.replace(/,$/, ""));
  return ports.filter((port) => wanted.every((word) => searchTextOf(port).includes(word)));
}

/** @param {Port} port */
function searchTextOf(port) {
  let text = searchTexts.get(port);
  if (text === undefined) {
    const lines = [portName(port), port.hardware, statusOf(port), verdictOf(port)];
    for (const finding of port.findings) {
      const { severity, title, state, kind, check, counters } = topicOf(finding);
      lines.push(`${severity}: ${title}${state ? ` [${state}]` : ""}`, kind, check, finding.message, ...counters);
    }
    text = lines.join("\n").toLowerCase();
    searchTexts.set(port, text);
  }
  return text;
}
