// What a click on a port does.
/* global byId, data, drawTimePlots, editor, make */
/* exported openPort */

/** In VS Code, opens the port's file at the counter; elsewhere, shows its findings. @param {Port} port @param {string | undefined} counter */
function openPort(port, counter) {
  if (editor) {
    editor.postMessage({ source: port.source, host: port.host, port: port.label, counter: counter || port.findings[0]?.[4] });
    return;
  }
  const findings = port.findings.map(([severity, check, message, advice]) =>
    make("div", { class: `condition ${severity}` }, make("b", {}, `${severity}: ${check}`), make("p", {}, message), make("p", {}, `→ ${data.advice[advice]}`)),
  );
  const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));
  dialog.replaceChildren(
    make("h2", { id: "detail-title" }, `${port.host} ${port.label}${port.far_end}: ${port.verdict}`),
    make("p", { class: "muted" }, port.source),
    ...findings,
    make("div", { class: "cards" }, ...drawTimePlots([port])),
    make("form", { method: "dialog" }, make("p", {}, make("button", {}, "Close"))),
  );
  dialog.showModal();
}
