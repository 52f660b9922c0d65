// What a click on a port does.
/* global byId, checksWith, drawTimePlots, editor, make, portName, topicOf */
/* exported drawFinding, openPort */

/**
 * In VS Code, opens the port's file at the counter; elsewhere, shows its findings.
 * @param {Port} port
 * @param {string | null} counter
 */
function openPort(port, counter) {
  if (!editor) {
    showPortDialog(port);
    return;
  }
  const [worst] = port.findings;
  editor.postMessage({
    source: port.source,
    host: port.host,
    port: port.label,
    counter: counter || (worst && topicOf(worst).counters[0]),
  });
}

/** @param {Port} port */
function showPortDialog(port) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));
  const title = make("h2", { id: "detail-title" }, portName(port));
  // The dialog opens scrolled to its first button, so that belongs at the top.
  const close = make("form", { method: "dialog" }, make("button", {}, "Close"));
  const unchecked = checksWith(port, "unknown").join(", ");
  dialog.replaceChildren(
    make("header", {}, title, close),
    make("p", {}, port.verdict),
    make("p", { class: "muted" }, port.source),
    ...port.findings.map(drawFinding),
    ...checksWith(port, "suppressed").map(drawSuppressed),
    make("p", {}, unchecked ? `No data for: ${unchecked}.` : ""),
    make("div", { class: "cards" }, ...drawTimePlots([port])),
  );
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** @param {Finding} finding */
function drawFinding(finding) {
  const { severity, title, state, check, advice } = topicOf(finding);
  return make(
    "div",
    { class: `condition ${severity}` },
    make("b", {}, state ? `${severity}: ${title} [${state}] ` : `${severity}: ${title} `),
    make("span", { class: "muted" }, check),
    make("p", {}, finding.message),
    make("p", {}, `→ ${advice}`),
  );
}

/** @param {string} check */
function drawSuppressed(check) {
  return make(
    "div",
    { class: "condition suppressed" },
    make("b", {}, `suppressed: ${check}`),
    make("p", {}, "This check found something, and a [[suppress]] rule in hfilens.toml hides it."),
  );
}
