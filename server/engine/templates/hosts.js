// Host names and lists of them, by the rules of `hfilens_base::hosts`.
/* exported shortName */

/** The name up to its first dot; an address stays whole. @param {string} name */
function shortName(name) {
  if (/^\d+(\.\d+){3}$/.test(name)) return name;
  return name.split(".")[0] ?? name;
}
