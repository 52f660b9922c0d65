// The fleet page's list of cables and map of a fabric, in real Chromium and in VS Code.
// Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { useFleetPages } from "./fleet-pages.mjs";
import { actAsVsCode, leastContrast } from "./in-page.mjs";
import { chooseFromMenu, toast } from "./gestures.mjs";
import { hfilens, needs, root, screenshot, testkit } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const example = (name) => path.join(root, "examples/fabric", name);
const FIVE_FAULTS = [example("today.xml"), "--since", example("yesterday.xml")];
const csvOf = (inputs) => String(spawnSync(hfilens, ["fleet", ...inputs, "--format", "csv"]).stdout);

/** A made-up `ibnetdiscover` of leaves with 20 hosts each, below two spines. */
function topology(leaves, isSlow = () => false) {
  const guid = (number) => number.toString(16).padStart(16, "0");
  const nodes = new Map();
  function node(kind, number, name) {
    const id = `${kind === "Ca" ? "H" : "S"}-${guid(number)}`;
    if (!nodes.has(id)) nodes.set(id, { kind, id, name, lid: nodes.size + 1, lines: [] });
    return nodes.get(id);
  }
  function cable(a, b, rate) {
    for (const [own, far] of [[a, b], [b, a]]) {
      const farEnd = `"${far.id}"[${far.lines.length + (own === a ? 1 : 0)}]`;
      const lid = own.kind === "Ca" ? `lid ${own.lid} lmc 0 ` : "";
      own.lines.push(`[${own.lines.length + 1}]\t${farEnd}\t\t# ${lid}"${far.name}" lid ${far.lid} ${rate}`);
    }
  }
  for (let leaf = 1; leaf <= leaves; leaf++) {
    const edge = node("Switch", 0x1000 + leaf, `leaf${leaf}`);
    for (let host = 20 * leaf - 19; host <= 20 * leaf; host++) {
      cable(edge, node("Ca", 0x100000 + 16 * host, `n${host} mlx5_0`), isSlow(host) ? "1xHDR" : "4xHDR");
    }
    for (const spine of [1, 2]) cable(edge, node("Switch", spine, `spine${spine}`), "4xHDR");
  }
  let text = "# These values are made up.\n#\n# Topology file: generated on Mon Apr 27 00:00:00 2026\n#\n";
  for (const { kind, id, name, lid, lines } of nodes.values()) {
    const tail = kind === "Ca" ? "" : ` enhanced port 0 lid ${lid} lmc 0`;
    text += `\n${kind}\t${lines.length} "${id}"\t\t# "${name}"${tail}\n${lines.join("\n")}\n`;
  }
  return text;
}

describe("the page of a fabric", { skip: needs({ chromium: "chromium" }) }, () => {
  const pages = useFleetPages();
  let page;

  async function open(inputs, options) {
    const file = pages.render(inputs);
    page = await pages.show(file, options);
    return file;
  }

  function saved(name, text) {
    fs.writeFileSync(path.join(pages.folder, name), text);
    return path.join(pages.folder, name);
  }

  const box = (name) => page.locator(`#map .box[title^="${name}"]`).first();
  const badges = async () => (await page.locator("#map .badge").allTextContents()).sort();
  const details = () => page.locator("#map-details").innerText();
  const namesIn = (cells) => cells.map((cell) => [...cell.querySelectorAll("b")].map((end) => end.textContent).join(" "));
  const listed = () => page.locator("#cables .ends").evaluateAll(namesIn);
  const mapScrolls = () => page.locator("#map-view").evaluate((view) => view.scrollWidth > view.clientWidth);

  async function find(text) {
    await page.locator("#map-search").fill(text);
    return page.locator("#map-matches button").allTextContents();
  }

  test("lists each cable with both ends, its fault and its part, without a script", async () => {
    await open(FIVE_FAULTS, { javaScriptEnabled: false });
    assert.deepEqual(await listed(), [
      "core01 port 2 ↔ edge01 port 47",
      "node07 hfi1_0:1 → edge02 port 1",
      "edge02 port 6 → node12 hfi1_0:1",
      "node05 hfi1_0:1 — edge01 port 5",
      "edge01 port 3 → node03 hfi1_0:1",
    ]);
    const row = await page.locator("#job-3").innerText();
    assert.match(row, /0x0011750102e00014.*3 of 4 lanes.*Reseat both ends.*3 m copper, 75 Gb\/s.*serial MU000012/s);
    assert.match(await page.locator("#job-C1").innerText(), /CONGESTION.*wait behind it.*receiving host/s);
    assert.match(await page.locator("header").innerText(), /Before: .*yesterday\.xml.*After: .*today\.xml/s);
    assert.equal(await page.locator("#print:visible, #csv:visible, #fabric:visible").count(), 0);
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`draws the tiers and marks the faults in a ${colorScheme} theme, without relying on colour`, async () => {
      await open(FIVE_FAULTS, { colorScheme });
      const top = async (name) => (await box(name).boundingBox()).y;
      assert.ok((await top("core01")) < (await top("edge01")) && (await top("edge01")) < (await top("node07")));
      assert.deepEqual(await badges(), ["! 1", "! 2", "! 3", "! 4 (gone)", "C1"]);
      const strokeOf = (line) => `${getComputedStyle(line).strokeWidth} ${getComputedStyle(line).strokeDasharray}`;
      const strokes = [];
      for (const sample of await page.locator("#map-legend .line").all()) strokes.push(await sample.evaluate(strokeOf));
      assert.equal(new Set(strokes).size, 5);

      await page.locator("#job-C1 button").click();
      const { ratio, element } = await page.evaluate(leastContrast);
      assert.ok(ratio >= 4.5, `${ratio} on ${element}`);
      await screenshot(page, `fabric ${colorScheme}`, { fullPage: true });
    });
  }

  test("points each arrow at the end that receives badly", async () => {
    await open(FIVE_FAULTS);
    for (const [number, receivers] of [["1", ["core01", "edge01"]], ["2", ["edge02"]], ["3", ["node12"]], ["4", []]]) {
      await page.locator(`#job-${number} button`).click();
      const pointedAt = await page.locator("#map .lit:not(.waiting) .head").evaluateAll((heads) =>
        heads.map((head) => {
          const { x, y, width, height } = head.getBoundingClientRect();
          const isTouched = (other) => other.left < x + width && x < other.right && other.top < y + height + 2 && y - 2 < other.bottom;
          return [...document.querySelectorAll(".box")].find((each) => isTouched(each.getBoundingClientRect())).title.split(" ")[0];
        }),
      );
      assert.deepEqual(pointedAt.sort(), receivers, number);
    }
  });

  test("leads from the map to a cable's details and its row, by keyboard", async () => {
    await open(FIVE_FAULTS);
    await box("edge02").focus();
    await page.keyboard.press("Enter");
    assert.match(await details(), /leaf switch · 0x0011750102e00014 · 10 cables/);
    // Close comes first, and then the bad cables.
    for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").textContent(), "node07 hfi1_0:1");
    await page.keyboard.press("Enter");
    assert.match(await details(), /^node07 hfi1_0:1 → edge02 port 1.*100 Gb\/s.*MU000007.*link quality 2.*Clean and reseat/s);
    assert.equal(await page.locator("#cables .chosen").getAttribute("id"), "job-2");
    await page.getByRole("button", { name: "row 2" }).press("Enter");
    assert.equal(await page.locator("#job-2 :focus").count(), 1);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    assert.ok(await page.locator("#map-details").isHidden());
    assert.equal(await page.locator(".box:focus").count(), 1);
  });

  test("names the ports behind a root, and leads back from each", async () => {
    await open(FIVE_FAULTS);
    const json = JSON.parse(spawnSync(hfilens, ["fleet", ...FIVE_FAULTS, "--format", "json"]).stdout);
    await page.locator("#map .badge.root").click();
    const victims = page.locator("#map-details p", { hasText: "Waiting behind it" }).locator("button");
    assert.equal(await victims.count(), json.congestion[0].victims.length);
    await victims.last().click();
    assert.match(await details(), /Waits behind\s+edge01 port 3 → node03 hfi1_0:1/);
  });

  test("opens a group, and folds it again", async () => {
    await open(FIVE_FAULTS);
    assert.equal(await box("node15").count(), 0);
    await box("6 adapters").press("Enter");
    assert.match(await page.locator(":focus").getAttribute("title"), /^node13/);
    assert.equal(await box("node15").count(), 1);
    await page.getByRole("button", { name: "Fold again" }).click();
    assert.equal(await box("node15").count(), 0);
  });

  test("finds switches and cables by name, GUID, port, serial number and fault", async () => {
    await open(FIVE_FAULTS);
    assert.deepEqual(await find("CORE"), ["core01", "core02"]);
    assert.deepEqual(await find("0x0011750102e00014"), ["edge02"]);
    assert.deepEqual(await find("MU000012"), ["edge02 port 6 → node12 hfi1_0:1"]);
    assert.deepEqual(await find("3 of 4 lanes"), ["edge02 port 6 → node12 hfi1_0:1"]);
    assert.equal((await find("edge01 port 4")).length, 1);
    assert.deepEqual(await find("nowhere"), []);
    assert.equal(await page.locator("#map-matches").textContent(), "Nothing on the map matches.");
    await page.locator("#search").fill("core02");
    await page.locator("#table-matches button").click();
    assert.match(await details(), /^core02.*spine switch/s);
  });

  test("downloads the command's CSV, and prints a work sheet", async () => {
    await open(FIVE_FAULTS, { colorScheme: "dark" });
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#csv").click()]);
    assert.equal(fs.readFileSync(await download.path(), "utf8"), csvOf(FIVE_FAULTS));

    await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    await page.locator("#print").click();
    assert.ok(await page.evaluate(() => window.hasPrinted));
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 720, height: 900 });
    assert.deepEqual(await page.locator("h2:visible").allTextContents(), ["Cables to look at"]);
    assert.equal(await page.locator("td.tick:visible").count(), 5);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
    await screenshot(page, "fabric in print");
  });

  test("keeps hostile names as text", async () => {
    const name = "</script><img src=x onerror=alert(1)>";
    const snapshot = fs.readFileSync(example("today.xml"), "utf8");
    const escaped = name.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    await open([saved("hostile.xml", snapshot.replaceAll("edge02", escaped))]);
    assert.ok((await listed()).includes(`node07 hfi1_0:1 → ${name} port 1`));
    assert.deepEqual(await find("onerror"), [name]);
    await page.keyboard.press("Enter");
    assert.equal(await page.locator("#map-details h3").textContent(), name);
    await page.locator("#map-details td button").first().click();
    assert.ok((await details()).includes(name));
    assert.equal(await page.locator("img").count(), 0);
  });

  test("claims no health for a topology without counters", async () => {
    await open([saved("topology.txt", topology(3))]);
    assert.match(await page.locator("#only-rates").innerText(), /^Only rates were judged/);
    assert.deepEqual(await page.locator("#map-legend li:has(svg)").allTextContents(), ["errors not read"]);
    assert.equal(await page.locator("#cables, #checks, #peers, #table .ok").count(), 0);
    assert.match(await page.locator("#table tbody tr").first().innerText(), /errors were not read/);
  });

  test("has a heat map of only the hosts with dumps, and a frame for each fabric", async () => {
    await open([example("today.xml"), saved("topology.txt", topology(2)), path.join(root, "examples/cn5000.hfi1stats")]);
    assert.deepEqual(await page.locator("#heat thead span").allTextContents(), ["node21"]);
    assert.deepEqual(await page.locator("#map .pod").allTextContents(), ["fabric 1", "fabric 2"]);
  });

  test("tells apart by their GUIDs the switches that nobody has named", async () => {
    const unnamed = topology(2, (host) => host === 1).replaceAll(/leaf\d/g, "Quantum Mellanox Technologies");
    await open([saved("topology.txt", unnamed)]);
    assert.match(await box("switch 0x0000000000001002").innerText(), /^switch\s+…0*1002$/);
    await page.locator("#job-1 button").click();
    assert.deepEqual([await page.locator("#map-details h3").textContent()], await listed());
  });

  test("draws a cable of which only one end is known", async () => {
    const errors = 'Errors for 0x2c9030f000130 "edge01"\n   GUID 0x2c9030f000130 port 5: [SymbolErrorCounter == 60000] [LinkDownedCounter == 40]\n';
    await open([saved("errors.txt", errors)]);
    assert.match(await page.locator("#cables .ends").innerText(), /edge01 port 5.*far end not known/s);
    assert.equal(await page.locator("#map .head").count(), 0);
    await page.locator("#map .badge").click();
    assert.match(await details(), /End\s+not known/);
    assert.match(await page.locator("#map-legend").innerText(), /tiers are not known/);
  });

  test("marks on their group the bad cables that it has no room for", async () => {
    await open([saved("topology.txt", topology(40, (host) => host % 20 === 1))]);
    assert.equal((await listed()).length, 40);
    assert.equal(await mapScrolls(), false);
    const counts = (await badges()).map((text) => Number(/(\d+) cables/.exec(text)?.[1] ?? 1));
    assert.equal(counts.reduce((sum, count) => sum + count), 40);
    await screenshot(page, "fabric with many faults", { fullPage: true });
    await page.locator("#job-40 button").click();
    assert.ok((await badges()).some((text) => text.endsWith(" 40")));
  });

  test("fits a narrow pane, where only the map scrolls sideways", async () => {
    await open(FIVE_FAULTS, { width: 360 });
    await page.locator("#job-3 button").click();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.ok(await page.locator(".sheet").evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth));
    const { x, width } = await page.locator(".box.chosen").first().boundingBox();
    assert.ok(x >= 0 && x + width <= 360);
    await screenshot(page, "fabric in a narrow pane", { fullPage: true });
  });

  test("keeps the selection when VS Code replaces the page", async () => {
    const file = await open(FIVE_FAULTS);
    await page.addInitScript(actAsVsCode);
    await page.goto(`file://${file}?1`);
    await box("6 adapters").click();
    await page.locator("#job-3 button").click();
    await page.goto(`file://${file}?2`);
    assert.match(await details(), /^edge02 port 6 → node12/);
    assert.equal(await box("node15").count(), 1);
  });

  test("stays small and readable with 10,000 hosts", async () => {
    const input = path.join(pages.folder, "large.ibstats");
    execFileSync(testkit, ["fabric", input, "--hosts", "10000", "--faults", "--infiniband"]);
    const file = await open([input]);
    assert.ok(fs.statSync(file).size < 2.5e6);
    assert.ok((await page.locator("#map .box").count()) < 60);
    assert.equal(await mapScrolls(), false);
    const numbers = await page.locator("#cables .badge").allTextContents();
    assert.ok(numbers.length >= 3);
    assert.deepEqual((await badges()).map((text) => text.replace(/^\S /, "")).sort(), numbers.sort());

    const groups = await page.locator("#map .box.host").evaluateAll((boxes) => boxes.map((each) => each.title));
    const sizes = groups.map((title) => Number(/^([\d,]+) adapter/.exec(title)?.[1].replace(",", "") ?? 1));
    const hosts = /([\d,]+) hosts/.exec(await page.locator("header").innerText())[1];
    assert.equal(sizes.reduce((sum, size) => sum + size).toLocaleString("en"), hosts);
    await screenshot(page, "fabric of 10000", { fullPage: true });

    await find("node09999");
    await page.keyboard.press("Enter");
    assert.match(await page.locator(".box.chosen").getAttribute("title"), /^node09999/);
    assert.ok((await page.locator("#map .box").count()) < 70);
  });
});

describe("the page of a fabric in VS Code", { skip }, () => {
  const bench = useWorkbench();

  test("saves the CSV and the page beside the folder", async () => {
    const input = bench.write("sweep/today.xml", bench.read("fabric/today.xml"));
    const page = await bench.open();
    await chooseFromMenu(page, page.locator(".explorer-item", { hasText: "sweep" }), "Fleet Overview");
    await bench.overview().locator("#map .badge").first().click();
    await screenshot(page, "fabric overview");

    for (const [button, file] of [["#csv", "sweep-cables.csv"], ["#print", "sweep-fleet.html"]]) {
      await bench.overview().locator(button).click();
      await bench.choice("sweep").waitFor();
      await bench.button("OK").click();
      await toast(page, `Saved ${file}`).waitFor();
    }
    assert.equal(bench.read("sweep-cables.csv"), csvOf([input]));
    assert.match(bench.read("sweep-fleet.html"), /Cables to look at/);
  });
});
