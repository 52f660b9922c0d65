// The packaged extension in real VS Code. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseFromMenu, command, eventually, goToLine, hoverUntil, needs, root, scratch, screenshot, startSshFleet, startVsCode, toast, word } from "./support.mjs";

const skip = needs({ chromium: "chromium", "code-server": "code-server, from conda-forge", sshd: "openssh-server" });

describe("VS Code", { skip }, () => {
  let vscode, fleet, parent, folder, page;
  const read = (file) => fs.readFileSync(path.join(folder, file), "utf8");
  const lineOf = (file, text) => read(file).split("\n").findIndex((line) => line.includes(text)) + 1;
  const tab = (name) => page.locator(".tab", { hasText: name });

  before(async () => {
    fleet = await startSshFleet();
    vscode = await startVsCode(process.env.HFILENS_VSIX ?? path.join(root, "target/test.vsix"), { "hfilens.collect.sshConfig": fleet.config });
  });
  after(() => Promise.all([vscode?.stop(), fleet?.stop()]));
  beforeEach(() => {
    parent = scratch();
    folder = path.join(parent, "examples");
    fs.cpSync(path.join(root, "examples"), folder, { recursive: true });
  });
  afterEach(async (context) => {
    await screenshot(page, `end of ${context.name}`);
    await page.close();
    fs.rmSync(parent, { recursive: true });
  });

  /** The hue that a person would name, from the text's computed colour. */
  async function colourOf(text) {
    const colour = await word(page, text).evaluate((span) => getComputedStyle(span).color);
    const [red, green, blue] = colour.match(/\d+/g).map(Number);
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < 30) return red > 90 && red < 170 ? "grey" : "plain";
    return red < blue ? "teal" : green < red / 2 ? "red" : "yellow";
  }

  async function answer(step, text) {
    await page.locator(".quick-input-title", { hasText: `(${step}/3)` }).waitFor();
    if (text !== undefined) await page.locator(".quick-input-widget input").fill(text);
    if (step === 1 && text) await page.locator(".quick-input-message", { hasText: /^\d+ hosts?/ }).waitFor();
    await page.keyboard.press("Enter");
  }

  for (const theme of ["Dark Modern", "Light Modern"]) {
    test(`colours and hover in ${theme}`, async () => {
      page = await vscode.open(folder, "opa100-bad-cable.hfi1stats", theme);
      await page.locator(".codelens-decoration", { hasText: "bit errors on the link" }).first().waitFor();
      await eventually("an error is red", async () => (await colourOf("RxICrcErr")) === "red");
      assert.deepEqual(await Promise.all(["RxLenErr", "CceErrInt", "DcXmitFlits"].map(colourOf)), ["grey", "grey", "teal"]);

      // The folds may come later than the colours.
      await eventually("folding brings the fault into view", async () => {
        await command(page, "Fold Runs of Zeros");
        await sleep(500);
        return word(page, "DcTotCrc").isVisible();
      });
      await eventually("a warning is yellow", async () => (await colourOf("DcTotCrc")) === "yellow");
      await page.keyboard.press("Control+b");
      await page.locator(".view-line", { hasText: /of.link.time/ }).first().waitFor();
      await screenshot(page, `folded ${theme}`);
      await hoverUntil(page, word(page, "DcTotCrc"), ["best measure of the cable's bit error rate", "lane 2"]);
      await screenshot(page, `hover ${theme}`);
    });
  }

  test("mlxlink's rows and the kernel's messages", async () => {
    page = await vscode.open(folder, "connectx-hot-module.ibstats");
    await page.locator(".codelens-decoration", { hasText: "bit errors on the link" }).first().waitFor();
    await eventually("the count at fault is yellow", async () => (await colourOf("6912")) === "yellow");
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

  test("right-click Analyze, and Drop Port 1 with undo", async () => {
    const file = "cn5000.hfi1stats";
    const original = read(file);
    const saved = async (holds) => {
      await page.locator(".tab.dirty").waitFor();
      await page.keyboard.press("Control+s");
      await eventually("the file is saved", () => holds(read(file)));
      await page.locator(".tab.dirty").waitFor({ state: "detached" });
    };
    page = await vscode.open(folder, file);
    await page.locator(".codelens-decoration").first().waitFor();
    await chooseFromMenu(page, word(page, "Unit0:"), "Drop Port 1 Counters");
    await saved((text) => !/Port\d,1:/.test(text) && text.includes("Port1,2:"));
    await chooseFromMenu(page, word(page, "Unit0:"), "Drop Port 1 Counters");
    await toast(page, "Nothing to drop").waitFor();
    await page.keyboard.press("Control+z");
    await saved((text) => text === original);

    await chooseFromMenu(page, word(page, "Unit0:"), "Analyze — Full Sanity Check Report");
    await tab("cn5000.analyzed.txt").waitFor();
    await page.locator(".view-line", { hasText: /Normalized.Units/ }).first().waitFor();
    assert.match(read("cn5000.analyzed.txt"), /Hardware : CN5000/);
  });

  test("Analyze on untitled text, and a catalogue edited on disk", async () => {
    page = await vscode.open(folder);
    await page.locator(".editor-group-container.empty").dblclick({ position: { x: 50, y: 50 } });
    await tab("Untitled-1").waitFor();
    await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await page.keyboard.insertText("SwLinkDown 9");
    await command(page, "Analyze — Full Sanity Check Report");
    await tab("Untitled-1.analyzed.txt").waitFor();
    assert.match(read("Untitled-1.analyzed.txt"), /link drops/);
    // VS Code starts to watch a folder some time after it opens, and misses what is written before that.
    await eventually("the broken catalogue is reported", async () => {
      fs.writeFileSync(path.join(folder, "counters_compiled.json"), '{\n"counters": [{"name": "SwLinkDown", "kind": "odd"}]}');
      await sleep(1000);
      return toast(page, "counters_compiled.json:2").isVisible();
    });
  });

  test("collect from the palette, retry, and compare", async () => {
    page = await vscode.open(folder);
    await command(page, "Collect from Remote Node(s) via SSH");
    await page.locator(".quick-input-title", { hasText: "(1/3)" }).waitFor();
    await page.locator(".quick-input-widget input").fill("d010-d001");
    await page.locator(".quick-input-message", { hasText: "runs backwards" }).waitFor();
    await answer(1, "node01-node12,refusing");
    await page.locator(".quick-input-title", { hasText: "(2/3)" }).waitFor();
    assert.equal(await page.locator(".quick-input-widget input").inputValue(), "root");
    await answer(2, "");
    await answer(3);
    await toast(page, "Opened only the 2 that need attention").waitFor();
    await toast(page, "refusing: connection refused").waitFor();
    await page.getByRole("button", { name: "Fleet Overview" }).waitFor();
    assert.deepEqual((await page.locator(".tab .label-name").allTextContents()).sort(), ["node03.hfi1stats", "node09.hfi1stats"]);
    await screenshot(page, "collected");

    // The host is mended, so that the retry shows.
    const hosts = path.join(path.dirname(fleet.config), "hosts");
    fs.cpSync(`${hosts}/node01`, `${hosts}/refusing`, { recursive: true });
    fs.writeFileSync(`${hosts}.conf`, fs.readFileSync(`${hosts}.conf`, "utf8").replace(/^Port \d+$/m, ""));
    await page.getByRole("button", { name: "Retry" }).click();
    await tab("refusing.hfi1stats").waitFor();

    fs.writeFileSync(`${hosts}/node01/dump`, read("before.hfi1stats").replace(/^#.*\n/gm, ""));
    for (const remembered of ["node01-node12,refusing", "node01"]) {
      const earlier = read("dumps/node01.hfi1stats");
      await command(page, "Collect from Remote Node(s) via SSH");
      await page.locator(".quick-input-title", { hasText: "(1/3)" }).waitFor();
      assert.equal(await page.locator(".quick-input-widget input").inputValue(), remembered);
      await answer(1, remembered === "node01" ? undefined : "node01");
      await answer(2);
      await answer(3);
      await eventually("the host is collected again", () => read("dumps/node01.hfi1stats") !== earlier);
      await page.locator(".tab.active", { hasText: "node01.hfi1stats" }).waitFor();
      fs.writeFileSync(`${hosts}/node01/dump`, read("after.hfi1stats").replace(/^#.*\n/gm, ""));
    }
    // The open editor follows the file a moment later.
    const [, uptime] = /exact uptime +: (\S+)/.exec(read("dumps/node01.hfi1stats"));
    await page.locator(".view-line", { hasText: uptime }).first().waitFor();
    await command(page, "Clear All Notifications");
    await goToLine(page, lineOf("dumps/node01.hfi1stats", "TxWords"));
    await command(page, "Compare with Earlier Snapshot");
    await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: "UTC" }).waitFor();
    await page.keyboard.press("Enter");
    await tab("node01.changes.analyzed.txt").waitFor();
    await page.locator(".view-line", { hasText: /TxWait.*Δ.*waiting/ }).first().waitFor();
  });

  test("PCC is armed only after a confirmation that names the hosts and device", async () => {
    page = await vscode.open(folder);
    await command(page, "Collect with PCC Counters");
    await answer(1, "node03,node04");
    await answer(2, "");
    await answer(3, "dumps");
    await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: "/dev/mst/mt4129_pciconf0" }).waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".monaco-dialog-box", { hasText: "/dev/mst/mt4129_pciconf0 on node[03-04]" }).waitFor();
    const log = path.join(path.dirname(fleet.config), "hosts/node04/pcc.log");
    assert.ok(!fs.existsSync(log));
    await page.getByRole("button", { name: "Arm and Query" }).click();
    await toast(page, "Collected 2 hosts").waitFor();
    assert.match(fs.readFileSync(log, "utf8"), /^set .*\nquery .*\n$/);
  });

  test("Fleet Overview leads to a port's counter", async () => {
    page = await vscode.open(folder);
    await command(page, "Fleet Overview");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "Another folder" }).waitFor();
    await page.keyboard.press("Escape");
    await chooseFromMenu(page, page.locator(".explorer-item", { hasText: "fleet" }), "Fleet Overview");
    const overview = page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    await overview.locator("#heat td.warning").first().waitFor();
    await screenshot(page, "fleet overview");
    await overview.locator("#findings").getByRole("button", { name: "node09 hfi1_1:1" }).click();
    const line = read("fleet/node09.hfi1stats").split("\n").findLastIndex((text) => text.includes("SwLinkDown")) + 1;
    await page.locator(".statusbar-item", { hasText: `Ln ${line},` }).waitFor();
  });
});
