// Plots of traffic and waiting over time.
/* global addTo, byId, data, make, plotCard, plotX, plotY, plural, portName, tick */
/* exported drawFleetOverTime, drawTimePlots */

/**
 * @typedef {object} TimeMeasure
 * @property {string} title
 * @property {string} unit With the space before it, if it takes one.
 * @property {"tx_gbps" | "rx_gbps" | "waiting"} field
 * @property {number} scale Turns the field's value into the unit.
 */
/** @typedef {{from: number, to: number, median: number, highest: number}} Step */

/** @type {TimeMeasure[]} */
const TIME_MEASURES = [
  { title: "Sent", unit: " Gb/s", field: "tx_gbps", scale: 1 },
  { title: "Received", unit: " Gb/s", field: "rx_gbps", scale: 1 },
  { title: "Waiting", unit: "% of the time", field: "waiting", scale: 100 },
];

/** Samples that are meant to be simultaneous differ by up to this share of a step. */
const STEP_TOLERANCE = 0.5;

function drawFleetOverTime() {
  const sampled = data.ports.filter((port) => port.series.length > 0);
  const alike = sampledAlike(sampled);
  byId("time-plots").append(...drawTimePlots(alike));
  byId("time").hidden = !byId("time-plots").hasChildNodes();

  const notes = [];
  if (alike[0] && alike.length === 1) notes.push(`Of ${portName(alike[0])}.`);
  if (alike.length < sampled.length) {
    const others = plural(sampled.length - alike.length, "port");
    notes.push(`Left out: ${others} sampled at other intervals.`);
  }
  byId("time-caption").textContent = notes.join(" ");
}

/** The ports with the usual steps, which can be laid side by side. @param {Port[]} ports */
function sampledAlike(ports) {
  /** @type {Map<number, Port[]>} */
  const byStepCount = new Map();
  for (const port of ports) addTo(byStepCount, port.series.length, port);
  /** @type {Port[]} */
  let most = [];
  for (const group of byStepCount.values()) {
    if (group.length > most.length) most = group;
  }

  most.sort((a, b) => secondsOf(a) - secondsOf(b));
  const usual = most[Math.floor(most.length / 2)];
  if (!usual) return [];
  const tolerance = (STEP_TOLERANCE * secondsOf(usual)) / usual.series.length;
  const alike = [usual];
  for (const port of most) {
    const drifts = usual.series.map(({ at }, step) => Math.abs(at - (port.series[step]?.at ?? 0)));
    if (port !== usual && Math.max(...drifts) < tolerance) alike.push(port);
  }
  return alike;
}

/** @param {Port} port */
function secondsOf(port) {
  return port.series.at(-1)?.at ?? 0;
}

/** For several ports, the median and the highest at each step. @param {Port[]} alike */
function drawTimePlots(alike) {
  const cards = [];
  for (const measure of TIME_MEASURES) {
    const card = drawTimePlot(alike, measure);
    if (card) cards.push(card);
  }
  return cards;
}

/** Nothing if no port has the measure. @param {Port[]} alike @param {TimeMeasure} measure */
function drawTimePlot(alike, measure) {
  const ports = alike.filter((port) => port.series.some((point) => point[measure.field] !== null));
  const end = ports[0]?.series.at(-1)?.at;
  if (!end) return undefined;
  const steps = stepsOf(ports, measure);
  const peak = Math.max(...steps.map((step) => step.highest));

  /** @param {"median" | "highest"} kind */
  const line = (kind) => {
    let d = "";
    for (const [place, step] of steps.entries()) {
      // A step without data leaves a gap in the line.
      const pen = steps[place - 1]?.to === step.from ? "L" : "M";
      const y = plotY(step[kind] / (peak || 1));
      d += `${pen}${plotX(step.from / end)} ${y} H${plotX(step.to / end)} `;
    }
    return make("path", { class: `series ${kind}`, d });
  };

  const marks = [line("median"), ...timeTicks(ports, end)];
  let caption = `peak ${Number(peak.toPrecision(3))}${measure.unit}`;
  if (ports.length > 1) {
    marks.push(line("highest"));
    const medianPeak = Number(Math.max(...steps.map((step) => step.median)).toPrecision(3));
    caption += `; highest (dashed) and median (solid, up to ${medianPeak}${measure.unit})`;
    caption += ` of ${ports.length} ports`;
  }
  return plotCard(measure.title, caption, marks);
}

/** The two ends: dates if the ports share them. @param {Port[]} ports @param {number} seconds */
function timeTicks(ports, seconds) {
  const [from = NaN, to = NaN] = ports[0]?.sampled ?? [];
  const tolerance = (STEP_TOLERANCE * seconds) / (ports[0]?.series.length ?? 1);
  // The plotted counters may be in only some of a port's samples.
  const isWhole = Math.abs(to - from - seconds) < tolerance;
  const isShared = ports.every((port) => Math.abs((port.sampled?.[0] ?? NaN) - from) < tolerance);
  const labels = isWhole && isShared ? [dateOf(from), `${dateOf(to)} UTC`] : ["0", durationOf(seconds)];
  return [tick(0, labels[0] ?? "", "start"), tick(1, labels[1] ?? "", "end")];
}

/** `2026-04-26 09:00`, in UTC. @param {number} unixSeconds */
function dateOf(unixSeconds) {
  return new Date(unixSeconds * 1000).toISOString().replace("T", " ").replace(/:\d\d\..*/, "");
}

/** In the units that reports use. @param {number} seconds */
function durationOf(seconds) {
  /** @param {number} value */
  const rounded = (value) => Number(value.toPrecision(3));
  if (seconds < 120) return `${rounded(seconds)} s`;
  if (seconds < 7200) return `${rounded(seconds / 60)} min`;
  if (seconds < 360_000) return `${rounded(seconds / 3600)} h`;
  return `${rounded(seconds / 86_400)} days`;
}

/** The steps for which any port has data. @param {Port[]} ports @param {TimeMeasure} measure */
function stepsOf(ports, measure) {
  /** @type {Step[]} */
  const steps = [];
  let from = 0;
  for (const [place, { at: to }] of (ports[0]?.series ?? []).entries()) {
    const values = [];
    for (const port of ports) {
      const value = port.series[place]?.[measure.field];
      if (typeof value === "number") values.push(value * measure.scale);
    }
    values.sort((a, b) => a - b);
    const highest = values.at(-1);
    if (highest !== undefined) steps.push({ from, to, median: medianOf(values), highest });
    from = to;
  }
  return steps;
}

/** Of an even number of values, the mean of the middle two. @param {number[]} sorted */
function medianOf(sorted) {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
