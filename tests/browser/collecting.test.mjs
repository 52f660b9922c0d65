// Collecting in real VS Code, from an sshd on loopback. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, beforeEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { command, goToLine, toast } from "./gestures.mjs";
import { needs, screenshot, startSshFleet } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const COLLECT = "Collect from Remote Node(s) via SSH";
const DEVICE = "/dev/mst/mt4129_pciconf0";
/** VS Code takes away any other message after 15 s at most. */
const TOAST_LIFE_MS = 16_000;

describe("collecting in VS Code", { skip: skip || needs({ sshd: "openssh-server" }) }, () => {
  const bench = useWorkbench();
  let fleet, hosts;
  const configure = (settings) => bench.vscode.setMachineSettings({ "hfilens.collect.sshConfig": fleet.config, ...settings });
  before(async () => {
    fleet = await startSshFleet();
    hosts = path.join(path.dirname(fleet.config), "hosts");
  });
  beforeEach(() => configure({ "hfilens.collect.timeout": 100 }));
  after(() => fleet?.stop());

  const input = () => bench.page.locator(".quick-input-widget input");
  const remark = (text) => bench.page.locator(".quick-input-message", { hasText: text }).waitFor();
  const step = (number) => bench.page.locator(".quick-input-title", { hasText: `(${number}/` }).waitFor();
  // The message about listing devices lingers for a moment, and has a Cancel of its own.
  const cancel = () => bench.page.locator(".notification-toast", { hasText: "waiting for" }).getByRole("button", { name: "Cancel", exact: true }).click();

  /** Undefined keeps what is offered. */
  async function answer(number, text) {
    await step(number);
    if (text !== undefined) await input().fill(text);
    await bench.page.keyboard.press("Enter");
  }

  async function start(title, list, ...more) {
    await command(bench.page, title);
    for (const [place, text] of [list, "", undefined, ...more].entries()) await answer(place + 1, text);
  }

  async function chooseDevice(choice) {
    await bench.choice(DEVICE).waitFor();
    await bench.page.keyboard.press("Enter");
    await bench.button(choice).click();
  }

  test("each answer is checked as it is typed, and the folder belongs to its workspace", async () => {
    const page = await bench.open();
    await command(page, COLLECT);
    for (const [number, wrong, why, right] of [
      [1, "d010-d001", "runs backwards", "node01"],
      [2, "two words", "not a user name", ""],
      [3, "cn5000.hfi1stats/new", "is a file", "kept here"],
    ]) {
      await step(number);
      await input().fill(wrong);
      await remark(why);
      await input().fill(right);
      await (number === 2 ? remark("leave it empty") : remark(/^(1 host|Creates .*kept here)$/));
      await answer(number);
    }
    await bench.tab("node01.hfi1stats").waitFor();

    const offeredFolder = async () => {
      await command(page, COLLECT);
      await step(1);
      assert.equal(await input().inputValue(), "node01");
      await answer(1);
      await answer(2);
      await step(3);
      const folder = await input().inputValue();
      await page.keyboard.press("Escape");
      return path.relative(bench.folder, folder);
    };
    assert.equal(await offeredFolder(), "kept here");
    await page.goto(`${page.url()}/rack`);
    await page.locator(".explorer-folders-view").waitFor();
    assert.equal(await offeredFolder(), "rack/dumps");
  });

  test("Cancel opens what was saved and names the rest, even after arming", async () => {
    const page = await bench.open();
    await start("Collect with PCC Counters", "refusing,hung,node03,node04");
    await bench.choice(DEVICE).waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".monaco-dialog-box", { hasText: `${DEVICE} on hung,node[03-04],refusing` }).waitFor();
    assert.ok(!fs.existsSync(`${hosts}/node04/pcc.log`));
    await bench.button("Arm and Query").click();
    await toast(page, "3 of 4, 1 failed; waiting for hung").waitFor();
    assert.match(fs.readFileSync(`${hosts}/node04/pcc.log`, "utf8"), /^set .*\nquery .*\n$/);
    await screenshot(page, "collecting");

    await cancel();
    const outcome = toast(page, "Collected 2 of 4 hosts");
    assert.match(await outcome.textContent(), /may be armed.*hung.*refusing: connection refused.*hung: cancelled/);
    await bench.activeTab("node03.hfi1stats").waitFor();
    await bench.tab("node04.hfi1stats").waitFor();
    await screenshot(page, "cancelled");
    await bench.button("Retry").click();
    await toast(page, "1 of 2, 1 failed; waiting for hung").waitFor();
    await cancel();
    await toast(page, "Collected 0 of 2 hosts").waitFor();
  });

  test("an outcome offers to arm, and the setting for a timeout", async () => {
    configure({ "hfilens.collect.timeout": 6 });
    const page = await bench.open();
    await start("Collect with PCC Counters", "node05,hung");
    await chooseDevice("Query Only");
    const outcome = toast(page, "not armed");
    assert.doesNotMatch(await outcome.textContent(), /--/);
    await screenshot(page, "not armed and timed out");
    await bench.button("Set Timeout").click();
    await page.locator(".settings-editor .setting-item", { hasText: "Seconds that a host may take" }).first().waitFor();
    await page.keyboard.press("Escape");

    await bench.button("Arm…").click();
    await page.locator(".monaco-dialog-box", { hasText: `${DEVICE} on hung,node05?` }).waitFor();
    await bench.button("Arm and Query").click();
    await toast(page, /Collected 1 of 2 hosts.*may be armed/).waitFor();
    assert.match(bench.read("dumps/node05.hfi1stats"), /PCC_CNP_COUNT/);
  });

  test("one outcome stays until it is answered, and a Retry refreshes the overview", async () => {
    const page = await bench.open();
    await start(COLLECT, "node01-node12,driverless");
    const outcome = toast(page, "Collected 12 of 13 hosts");
    assert.match(await outcome.textContent(), /Needs attention: node\[03,09\].*driverless: no driver/);
    assert.deepEqual((await page.locator(".tab .label-name").allTextContents()).sort(), ["node03.hfi1stats", "node09.hfi1stats"]);
    await sleep(TOAST_LIFE_MS);
    assert.equal(await page.locator(".notification-toast").count(), 1);
    await screenshot(page, "collected");
    await bench.button("Fleet Overview").click();
    await bench.overview().locator("h1", { hasText: "1 host missing" }).waitFor();

    // The host is mended, so that the retry shows.
    fs.cpSync(`${hosts}/node01`, `${hosts}/driverless`, { recursive: true });
    await bench.button("Retry").click();
    await bench.activeTab("driverless.hfi1stats").waitFor();
    await bench.tab("Fleet: dumps").click();
    await bench.overview().locator("h1", { hasText: /of 26 ports need action$/ }).waitFor();
  });

  test("a dump with unsaved typing shows what was collected, and can be compared", async () => {
    const serve = (example) => fs.writeFileSync(`${hosts}/node02/dump`, bench.read(example).replace(/^#.*\n/gm, ""));
    const page = await bench.open();
    serve("before.hfi1stats");
    await start(COLLECT, "node02");
    await bench.lens("This file").waitFor();
    await bench.typeAt("last reboot", "# My remark\n");

    // Past this limit, a healthy dump would not be opened.
    configure({ "hfilens.collect.openLimit": 0 });
    serve("after.hfi1stats");
    await start(COLLECT, "node02");
    await toast(page, "is now in Untitled-1").waitFor();
    const [, uptime] = /exact uptime +: (\S+)/.exec(bench.read("dumps/node02.hfi1stats"));
    await bench.line(uptime).waitFor();
    await command(page, "Clear All Notifications");
    await goToLine(page, bench.lastLineOf("dumps/node02.hfi1stats", "TxWords"));
    await command(page, "Compare with Earlier Snapshot");
    await bench.choice("UTC").waitFor();
    await page.keyboard.press("Enter");
    await bench.tab("node02.changes.analyzed.txt").waitFor();
    await bench.line(/TxWait.*Δ.*waiting/).waitFor();
  });

  test("a sweep that failed is tried again, and then the fabric's overview opens", async () => {
    const topology = `${hosts}/n1/ibnetdiscover.mlx5_0`;
    fs.renameSync(topology, `${topology}.aside`);
    const page = await bench.open();
    await start("Collect the Whole Fabric", "n1");
    await toast(page, "could not sweep the InfiniBand fabric from n1").waitFor();

    fs.renameSync(`${topology}.aside`, topology);
    await bench.button("Retry").click();
    await toast(page, "Swept the InfiniBand fabric from n1").waitFor();
    await bench.activeTab("Fleet: dumps").waitFor();
    await bench.overview().getByText("switch1").first().waitFor();
    await screenshot(page, "fabric collected");
  });

  test("a collection over an interval is judged on its changes", async () => {
    await bench.open();
    await start("Collect over an Interval", "node06", "1");
    await bench.status("judged on changes over").waitFor();
    assert.equal(bench.read("dumps/node06.hfi1stats").match(/^# collected/gm).length, 2);
  });
});
