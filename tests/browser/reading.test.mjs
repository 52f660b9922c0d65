// Reading a dump in real VS Code. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { command, goToLine, hoverUntil, openFile, toast, word } from "./gestures.mjs";
import { eventually, screenshot } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const THEMES = ["Dark Modern", "Light Modern", "Default High Contrast", "Default High Contrast Light"];
const OFFER = "holds adapter counters";

describe("reading in VS Code", { skip }, () => {
  const bench = useWorkbench();
  const channels = (colour) => colour.match(/\d+/g).slice(0, 3).map(Number);

  /** The editor replaces a span when it colours it, and one that is gone has no colour. */
  async function textColour(text) {
    let colour;
    await eventually(`${text} is drawn`, async () => {
      colour = await word(bench.page, text).evaluate((span) => getComputedStyle(span).color);
      return colour !== "";
    });
    return channels(colour);
  }

  /** The hue that a person would name. */
  async function colourOf(text) {
    const [red, green, blue] = await textColour(text);
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < 30) return red > 90 && red < 170 ? "grey" : "plain";
    if (green < Math.min(red, blue) - 30) return "purple";
    if (red < blue) return blue - green > 50 ? "blue" : "teal";
    return green - blue < 30 ? "red" : "amber";
  }

  /** As WCAG defines it. */
  async function contrastOf(text) {
    const luminance = (colour) => {
      const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const background = await bench.page.locator(".monaco-editor-background").first().evaluate((editor) => getComputedStyle(editor).backgroundColor);
    const ratio = luminance(await textColour(text)) / luminance(channels(background));
    return Math.max(ratio, 1 / ratio);
  }

  const perfquery = () => bench.read("connectx.ibstats").split("-P 1\n").at(-1);

  for (const theme of THEMES) {
    test(`the loudest colour is the worst finding, and all can be read, in ${theme}`, async () => {
      const text = "Unit0:\nRxRbufDataUncErr 1\nRxICrcErr 3\nRxLenErr 0\nPort0,1:\nTxWords 824762647032K\nSwLinkDown 41\n";
      bench.write("colours.hfi1stats", text);
      await bench.open("colours.hfi1stats", { theme });
      const names = ["RxRbufDataUncErr", "SwLinkDown", "RxICrcErr", "RxLenErr", "TxWords"];
      await eventually("an error is red", async () => (await colourOf(names[0])) === "red");
      assert.deepEqual(await Promise.all(names.map(colourOf)), ["red", "amber", "blue", "grey", "teal"]);
      assert.equal(await colourOf("Unit0:"), "purple");
      for (const name of names) assert.ok((await contrastOf(name)) >= 4.5, `${name}: ${await contrastOf(name)}`);

      bench.write("colours.analyzed.txt", "✗ an error\n⚠ a warning\nℹ a note\n");
      await openFile(bench.page, "colours.analyzed.txt");
      const findings = ["✗.an.error", "⚠.a.warning", "ℹ.a.note"];
      await eventually("a report's error is red", async () => (await colourOf(findings[0])) === "red");
      assert.deepEqual(await Promise.all(findings.map(colourOf)), ["red", "amber", "blue"]);
      for (const text of findings) assert.ok((await contrastOf(text)) >= 4.5, `${text}: ${await contrastOf(text)}`);
    });
  }

  test("a hover says a finding once and fits its box, and Problems lists it once", async () => {
    const page = await bench.open("opa100-bad-cable.hfi1stats");
    await bench.lens("bit errors on the link").waitFor();
    // The folds may come later than the verdict.
    await eventually("folding brings the fault into view", async () => {
      await command(page, "Fold Runs of Zeros");
      await sleep(500);
      return word(page, "DcTotCrc").isVisible();
    });
    await eventually("the warning is coloured", async () => (await colourOf("DcTotCrc")) === "amber");
    assert.match(await page.locator('[id="status.problems"]').getAttribute("aria-label"), /^Warnings: 1\b/);

    await bench.line("48.7 days").waitFor();
    const edge = (await page.locator(".editor-instance .scrollbar.vertical").first().boundingBox()).x;
    const ends = await page.locator(".view-line > span").evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().right));
    assert.ok(Math.max(...ends) <= edge, `a hint ends at ${Math.max(...ends)}, past ${edge}`);
    assert.equal((await page.locator(".editor-instance .minimap").boundingBox())?.width ?? 0, 0);
    await screenshot(page, "hints in two columns");

    await page.keyboard.press("Control+b");
    await hoverUntil(page, word(page, "DcTotCrc"), ["best measure of the cable's bit error rate", "lane 2"]);
    const hover = page.locator(".monaco-hover:visible .monaco-hover-content");
    assert.equal((await hover.textContent()).match(/reseat/g).length, 1);
    assert.ok(await hover.evaluate((box) => box.scrollHeight <= box.clientHeight + 1));
    await screenshot(page, "hover");
  });

  test("mlxlink's rows and the kernel's messages", async () => {
    const page = await bench.open("connectx-hot-module.ibstats");
    await page.locator(".codelens-decoration", { hasText: "bit errors on the link" }).first().waitFor();
    await eventually("the count at fault is coloured", async () => (await colourOf("6912")) === "amber");
    await page.keyboard.press("Control+b");
    await hoverUntil(page, word(page, "6912"), ["after all of the link's repairs", "High Temperature"]);
    await screenshot(page, "mlxlink");
    await page.keyboard.press("Escape");
    // The editor cuts a long token into spans of 50 characters.
    const message = word(page, "Port.module.event.*");
    await message.waitFor();
    await hoverUntil(page, message, ["passed its limit of temperature", "airflow"]);
    await screenshot(page, "kernel message");
  });

  test("the first line and the status bar lead to a fault on the second adapter", async () => {
    const file = "fleet/node09.hfi1stats";
    const page = await bench.open(file);
    const atTheFault = bench.status(`Ln ${bench.lastLineOf(file, "SwLinkDown")},`);
    await bench.lens("This file: needs attention").waitFor();
    await bench.status("needs attention (2 ports, 1 warning").waitFor();
    await screenshot(page, "verdict on the first line");
    await bench.lens("hfi1_1:1: link drops").click();
    await atTheFault.waitFor();

    await goToLine(page, 1);
    await bench.status("needs attention").click();
    await bench.choice("hfi1_1:1: link drops").waitFor();
    await screenshot(page, "findings from the status bar");
    await page.keyboard.press("Enter");
    await atTheFault.waitFor();

    await openFile(page, "node01.hfi1stats");
    await bench.status("healthy").waitFor();
    await openFile(page, "hfilens.toml");
    await bench.status("judged on").waitFor({ state: "hidden" });
  });

  test("a paste is offered, and one click reads it", async () => {
    const page = await bench.open();
    await bench.newTab(`${perfquery()}LinkDownedCounter:...............41\n`);
    await toast(page, OFFER).waitFor();
    await screenshot(page, "offer");
    await bench.button("Read as Counters").click();
    await bench.lens("link drops").waitFor();
  });

  test("a log is offered once, and the answer is remembered", async () => {
    bench.write("yes.txt", perfquery());
    bench.write("no.log", perfquery());
    const page = await bench.open("no.log");
    await toast(page, `no.log ${OFFER}`).waitFor();
    await bench.button("Not This File").click();
    await openFile(page, "yes.txt");
    await toast(page, `yes.txt ${OFFER}`).waitFor();
    await bench.button("Read as Counters").click();
    await bench.lens("This file").waitFor();

    await command(page, "View: Close All Editors");
    // The browser writes its storage a moment later.
    await sleep(1000);
    await page.reload();
    await bench.language("Log").waitFor();
    await openFile(page, "yes.txt");
    await bench.lens("This file").waitFor();
    assert.equal(await toast(page, OFFER).count(), 0);

    await openFile(page, "no.log");
    await bench.language("Log").waitFor();
    await command(page, "Read as Counters");
    await bench.language("hfi1stats").waitFor();
    assert.equal(await bench.tab("analyzed").count(), 0);
  });

  test("a command leaves text without counters in its own language", async () => {
    bench.write("notes.md", "# Rack 4\n\nSwap the cable of node07.\n");
    const page = await bench.open("notes.md");
    for (const title of ["Analyze — Full Sanity Check Report", "Drop Port 1 Counters", "Read as Counters"]) {
      await command(page, title);
      await toast(page, "notes.md: no counters").waitFor();
      assert.ok(await bench.language("Markdown").isVisible());
      await command(page, "Clear All Notifications");
      await toast(page, "notes.md").waitFor({ state: "hidden" });
    }
  });

  test("in an interleaved log the outline and the breadcrumb name the host at fault", async () => {
    const hosts = ["node01", "node02", "node03", "node09"];
    const outputs = hosts.map((host) => bench.read(`fleet/${host}.hfi1stats`).split("\n").filter((line) => /^[^#]/.test(line)));
    const lines = outputs[0].flatMap((_, line) => hosts.map((host, place) => `${host}: ${outputs[place][line]}\n`));
    bench.write("pdsh.hfi1stats", lines.join(""));
    const page = await bench.open("pdsh.hfi1stats");
    await bench.lens("node09 hfi1_1:1: link drops").click();
    await page.locator(".breadcrumbs-control", { hasText: "node09" }).waitFor();
    await page.locator(".pane-header", { hasText: "examples" }).click();
    await command(page, "Focus on Outline View");
    const rows = page.locator('.outline-tree .monaco-list-row[aria-level="1"]');
    const counted = async () => {
      const marked = rows.filter({ has: page.locator(".outline-element-decoration:visible") });
      return (await marked.locator(".label-name").allTextContents()).join();
    };
    await eventually("the problems are counted under their hosts", async () => (await counted()) === "node03,node09");
  });
});
