// Functions that the tests of the fleet page run inside it.

/** The least contrast of any text with what is behind it. */
export function leastContrast() {
  function luminance(colour) {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => {
      const share = value / 255;
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  let least = { ratio: Infinity };
  for (const element of document.querySelectorAll("body :not(script, noscript, title)")) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!hasText && !element.placeholder) continue;
    let behind = element;
    while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") {
      behind = behind.parentElement;
    }
    const style = getComputedStyle(element, element.placeholder ? "::placeholder" : null);
    const ink = luminance(element instanceof SVGElement ? style.fill : style.color) + 0.05;
    const paper = luminance(getComputedStyle(behind).backgroundColor) + 0.05;
    const ratio = Math.max(ink / paper, paper / ink);
    if (ratio < least.ratio) least = { ratio, element: element.outerHTML };
  }
  return least;
}

/** A stand-in for VS Code, whose state outlives the page. */
export function actAsVsCode() {
  window.posted = [];
  window.acquireVsCodeApi = () => ({
    postMessage: (message) => window.posted.push(message),
    getState: () => (window.name ? JSON.parse(window.name) : undefined),
    setState: (state) => (window.name = JSON.stringify(state)),
  });
}
