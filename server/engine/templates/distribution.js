// A histogram of one measure over like ports, on a logarithmic axis.
/* global PLOT, data, make, plotCard, plotX, plotY, plural, tick */
/* exported drawDistribution */

const MAX_TICK_GAPS = 6;

/** @param {Distribution} distribution */
function drawDistribution({ counter, title, range: [low, high], bins, median, outliers }) {
  /** @param {number} rate */
  const xOf = (rate) => plotX((Math.log10(rate) - low) / (high - low));

  const marks = histogramBars(bins);
  for (let power = low; power <= high; power += Math.ceil((high - low) / MAX_TICK_GAPS)) {
    marks.push(tick((power - low) / (high - low), `1e${power}`));
  }
  let caption = title;
  if (median > 0) {
    const x = xOf(median);
    marks.push(make("line", { class: "median", x1: x, x2: x, y1: PLOT.top, y2: PLOT.bottom }));
    caption += " (dashed)";
  }
  for (const [row, rate] of outliers) {
    const d = `M${xOf(rate)} ${PLOT.top} l-5 -10 h10 z`;
    const tip = make("title", {}, `Outlier: ${data.ports[row]?.host} ${data.ports[row]?.label}`);
    const mark = { class: "outlier", d, "data-row": row, "data-counter": counter };
    marks.push(make("path", mark, tip));
  }
  if (outliers.length > 0) caption += "; ▼\u00a0outlier";
  return plotCard(counter, caption, marks);
}

/** @param {number[]} bins */
function histogramBars(bins) {
  const tallest = Math.max(...bins);
  const width = (PLOT.right - PLOT.left) / bins.length - 1;
  const bars = [];
  for (const [place, count] of bins.entries()) {
    const x = plotX(place / bins.length);
    // Heights go by the square root, so that one port still shows beside thousands.
    const y = plotY(0.85 * Math.sqrt(count / tallest));
    const box = { class: "bar", x, y, width, height: PLOT.bottom - y };
    bars.push(make("rect", box, make("title", {}, plural(count, "port"))));
  }
  return bars;
}
