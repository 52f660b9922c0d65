// The buttons that take the list of cables off the screen.
/* global byId, editor, fabric, make */
/* exported setUpWorkSheet */

function setUpWorkSheet() {
  if (fabric.jobs.length === 0) return;
  const [printButton, csvButton] = [byId("print"), byId("csv")];
  printButton.hidden = false;
  // The CSV has cables to mend, and congestion is not one.
  csvButton.hidden = fabric.jobs.every((job) => job.what === "CONGESTION");

  if (editor) {
    // A webview can neither print nor download, so the extension saves a file.
    printButton.textContent = "Save page to print…";
    printButton.addEventListener("click", () => editor.postMessage({ save: "page" }));
    csvButton.textContent = "Save CSV…";
    csvButton.addEventListener("click", () => editor.postMessage({ save: "csv", text: fabric.csv }));
    return;
  }
  printButton.addEventListener("click", () => print());
  csvButton.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([fabric.csv], { type: "text/csv" }));
    /** @type {HTMLElement} */ (make("a", { href, download: "cables.csv" })).click();
  });
}
