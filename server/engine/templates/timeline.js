// Plots of traffic and waiting over time.
/* global make, plotCard, plotX, plotY, tick */
/* exported drawTimePlots */

/** For several ports, the median and the highest at each step. @param {Port[]} ports */
function drawTimePlots(ports) {
  /** @type {[title: string, unit: string, of: (point: Point) => number | null][]} */
  const measures = [
    ["Sent", "Gb/s", (point) => point.tx_gbps],
    ["Received", "Gb/s", (point) => point.rx_gbps],
    ["Waiting", "% of the time", (point) => point.waiting && point.waiting * 100],
  ];
  const longest = ports.reduce((best, port) => (port.series.length > best.length ? port.series : best), /** @type {Point[]} */ ([]));
  // Only ports with as many steps can be laid side by side.
  const alike = ports.filter((port) => port.series.length === longest.length);
  const end = longest.at(-1)?.at ?? 0;
  return measures.flatMap(([title, unit, of]) => {
    const steps = longest.flatMap(({ at }, step) => {
      const values = alike.flatMap((port) => of(/** @type {Point} */ (port.series[step])) ?? []).sort((a, b) => a - b);
      return values.length ? [{ from: longest[step - 1]?.at ?? 0, at, median: values[values.length >> 1] ?? 0, highest: values.at(-1) ?? 0 }] : [];
    });
    if (!steps.length || !end) return [];
    const peak = Math.max(...steps.map((step) => step.highest));
    const line = (/** @type {"median" | "highest"} */ kind) => {
      const points = steps.flatMap((step) => [step.from, step.at].map((at) => `${plotX(at / end)},${plotY(step[kind] / (peak || 1))}`));
      return make("polyline", { class: kind, points: points.join(" ") });
    };
    const lines = alike.length > 1 ? [line("median"), line("highest")] : [line("median")];
    const caption = `peak ${Number(peak.toPrecision(3))} ${unit}${alike.length > 1 ? `; median (solid) and highest (dashed) of ${alike.length} ports` : ""}`;
    return [plotCard(title, caption, [...lines, tick(0, "0"), tick(0.97, `${Number(end.toPrecision(4))} s`)])];
  });
}
