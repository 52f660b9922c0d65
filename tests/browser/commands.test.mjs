// Reports, comparisons and the overview in real VS Code. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseFromMenu, command, openFile, toast, word } from "./gestures.mjs";
import { eventually, screenshot } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const ANALYZE = "Analyze — Full Sanity Check Report";

describe("commands in VS Code", { skip }, () => {
  const bench = useWorkbench();

  async function compareWithTheLast() {
    await command(bench.page, "Compare with Earlier Snapshot");
    await bench.choice(".history").waitFor();
    await bench.page.keyboard.press("Enter");
  }

  test("right-click Analyze, and Drop Port 1 with undo", async () => {
    const file = "cn5000.hfi1stats";
    const original = bench.read(file);
    const saved = async (holds) => {
      await page.locator(".tab.dirty").waitFor();
      await page.keyboard.press("Control+s");
      await eventually("the file is saved", () => holds(bench.read(file)));
      await page.locator(".tab.dirty").waitFor({ state: "detached" });
    };
    const page = await bench.open(file);
    await page.locator(".codelens-decoration").first().waitFor();
    await chooseFromMenu(page, word(page, "Unit0:"), "Drop Port 1 Counters");
    await toast(page, "Removed port 1 of hfi1_0, hfi1_1").waitFor();
    await screenshot(page, "dropped");
    await saved((text) => !/Port\d,1:/.test(text) && text.includes("Port1,2:"));
    await chooseFromMenu(page, word(page, "Unit0:"), "Drop Port 1 Counters");
    await toast(page, "Nothing to drop").waitFor();
    await page.keyboard.press("Control+z");
    await saved((text) => text === original);

    await chooseFromMenu(page, word(page, "Unit0:"), "Analyze — Full Sanity Check Report");
    await bench.tab("cn5000.analyzed.txt").waitFor();
    await page.locator(".view-line", { hasText: /Normalized.Units/ }).first().waitFor();
    assert.match(bench.read("cn5000.analyzed.txt"), /Hardware : CN5000/);
  });

  test("Analyze on untitled text, and a catalogue edited on disk", async () => {
    const page = await bench.open();
    await bench.newTab("SwLinkDown 9");
    await command(page, ANALYZE);
    await bench.tab("Untitled-1.analyzed.txt").waitFor();
    assert.match(bench.read("Untitled-1.analyzed.txt"), /link drops/);
    // VS Code starts to watch a folder some time after it opens, and misses what is written before that.
    await eventually("the broken catalogue is reported", async () => {
      fs.writeFileSync(path.join(bench.folder, "counters_compiled.json"), '{\n"counters": [{"name": "SwLinkDown", "kind": "odd"}]}');
      await sleep(1000);
      return toast(page, "counters_compiled.json:2").isVisible();
    });
  });

  test("Analyze from a report's tab takes that report's dump, and loses no typing", async () => {
    const page = await bench.open("cn5000.hfi1stats");
    await bench.lens("This file").waitFor();
    await command(page, ANALYZE);
    await bench.activeTab("cn5000.analyzed.txt").waitFor();
    await bench.typeAt("Analysis Report", "My remark. ");
    await command(page, "View: New Editor Group to the Right");
    await openFile(page, "after.hfi1stats");
    await bench.activeTab("after.hfi1stats").waitFor();
    await command(page, "View: Focus First Editor Group");
    await bench.activeTab("cn5000.analyzed.txt").waitFor();

    await command(page, ANALYZE);
    await toast(page, "is now in Untitled-1").waitFor();
    await bench.line("My remark").waitFor({ state: "hidden" });
    assert.ok(!fs.existsSync(path.join(bench.folder, "after.analyzed.txt")));
    await screenshot(page, "typing set aside");
    await bench.button("Show My Text").click();
    await bench.line("My remark").waitFor();
  });

  test("after Compare the dump and the report agree, in two columns however often it runs", async () => {
    bench.write(".history/before-1/after.hfi1stats", bench.read("before.hfi1stats"));
    const page = await bench.open("after.hfi1stats");
    await bench.status("judged with 1 earlier snapshot").waitFor();
    await command(page, "Focus on Outline View");
    const outline = page.locator(".outline-tree");
    await outline.getByText("starved of credits [new]").waitFor();
    await command(page, "View: Focus First Editor Group");

    // The second and third run from the report's tab.
    for (let round = 0; round < 3; round++) {
      fs.rmSync(path.join(bench.folder, "after.changes.analyzed.txt"), { force: true });
      await compareWithTheLast();
      await bench.activeTab("after.changes.analyzed.txt").waitFor();
      assert.match(bench.read("after.changes.analyzed.txt"), /changes over 60 s\n +Verdict +: needs attention/);
      assert.equal(await bench.columns(), 2);
    }
    await bench.lens("needs attention (1 port, 1 warning) · judged on changes over 60 s").waitFor();
    await command(page, "View: Focus First Editor Group");
    await bench.status("judged on changes over 60 s").waitFor();
    await outline.getByText("[new]").waitFor({ state: "hidden" });
    await outline.getByText("starved of credits").waitFor();
    await screenshot(page, "compared");

    await page.keyboard.press("Control+b");
    await bench.lens("Stop Comparing").click();
    await bench.status("judged with 1 earlier snapshot").waitFor();
  });

  test("a comparison of undated files offers to take the seconds", async () => {
    bench.write("n1.hfi1stats", "Port0,1:\nTxWords 3125000005\nSwLinkDown 1\n");
    bench.write(".history/before-1/n1.hfi1stats", "Port0,1:\nTxWords 5\nSwLinkDown 1\n");
    const page = await bench.open("n1.hfi1stats");
    await bench.lens("This file").waitFor();
    await compareWithTheLast();
    const prompt = page.locator(".quick-input-message", { hasText: "seconds between" });
    await prompt.waitFor();
    await page.keyboard.press("Escape");
    await bench.lens("Give the Seconds").click();
    await prompt.waitFor();
    await page.locator(".quick-input-widget input").fill("10");
    await page.keyboard.press("Enter");
    await bench.line(/TxWords.*Δ.*10.Gb/).waitFor();
    assert.equal(await bench.columns(), 2);
  });

  test("Fleet Overview leads to a port's counter in one column, and follows its folder", async () => {
    const page = await bench.open();
    await command(page, "Fleet Overview");
    await bench.choice("Another folder").waitFor();
    await page.keyboard.press("Escape");
    await chooseFromMenu(page, page.locator(".explorer-item", { hasText: "fleet" }), "Fleet Overview");
    await bench.overview().locator("#heat td.warning").first().waitFor();
    await screenshot(page, "fleet overview");

    for (const [host, counter] of [["node09", "SwLinkDown"], ["node03", "DcTotCrc"], ["node09", "SwLinkDown"]]) {
      await bench.overview().locator("#findings").getByRole("button", { name: `${host} hfi1_1:1` }).first().click();
      await bench.status(`Ln ${bench.lastLineOf(`fleet/${host}.hfi1stats`, counter)},`).waitFor();
      assert.equal(await bench.columns(), 2);
    }
    await bench.overview().locator("#search").fill("node[03,09]");
    await screenshot(page, "fleet overview at half width");

    bench.write("fleet/late/node13.hfi1stats", bench.read("fleet/node01.hfi1stats").replace("node01", "node13"));
    await bench.overview().locator("h1", { hasText: "of 26 ports" }).waitFor();
    assert.equal(await bench.overview().locator("#search").inputValue(), "node[03,09]");
  });
});
