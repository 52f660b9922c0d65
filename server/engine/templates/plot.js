// The frame that every plot is drawn in.
/* global make */
/* exported PLOT, plotCard, plotX, plotY, tick */

const PLOT = { width: 340, height: 110, left: 14, right: 326, top: 14, bottom: 92 };

/** @param {string} title @param {string} caption @param {Element[]} marks */
function plotCard(title, caption, marks) {
  const { width, height, left, right, bottom } = PLOT;
  const plot = make(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title}: ${caption}` },
    make("line", { class: "axis", x1: left, x2: right, y1: bottom, y2: bottom }),
    ...marks,
  );
  const heading = make("h3", {}, title);
  return make("div", { class: "card" }, heading, make("p", { class: "muted" }, caption), plot);
}

/** @param {number} share How far along the axis, from 0 to 1. */
function plotX(share) {
  return PLOT.left + share * (PLOT.right - PLOT.left);
}

/** @param {number} share How far up, from 0 to 1. */
function plotY(share) {
  return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
}

/** @param {number} share @param {string} text @param {"start" | "middle" | "end"} anchor */
function tick(share, text, anchor = "middle") {
  return make("text", { x: plotX(share), y: PLOT.bottom + 13, "text-anchor": anchor }, text);
}
