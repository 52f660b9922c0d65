// The fleet page for a history, in real Chromium, offline. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { useFleetPages } from "./fleet-pages.mjs";
import { actAsVsCode, leastContrast } from "./in-page.mjs";
import { needs, root, screenshot, testkit } from "./support.mjs";

const EXAMPLE = path.join(root, "examples/history");
const DAY_S = 86_400;

/** A made-up sample of one ConnectX port, on a day of May 2026. */
function sample(host, day, { drops = 0, bootDay = -30 } = {}) {
  const port = "/sys/class/infiniband/mlx5_0/ports/1/counters";
  const uptime = (day - bootDay) * DAY_S;
  return (
    `# host : ${host}\n# collected : 2026-05-${String(day).padStart(2, "0")} 00:00:00 UTC\n` +
    `# uptime : ${uptime} s\n# These values are made up.\n` +
    `${port}/port_xmit_data:${uptime * 1e8}\n${port}/symbol_error:0\n${port}/link_downed:${drops}\n`
  );
}

/** Runs in the page. Each mark of a row's track, and from where to where it is drawn, in percent. */
function marksOf(track) {
  const whole = track.getBoundingClientRect();
  const percent = (x) => Math.round((100 * (x - whole.left)) / whole.width);
  return [...track.children].map((mark) => {
    const { left, right } = mark.getBoundingClientRect();
    return `${mark.className} ${percent(left)}-${percent(right)}`;
  });
}

describe("the fleet page for a history", { skip: needs({ chromium: "chromium" }) }, () => {
  const pages = useFleetPages();
  let page;

  async function open(inputs, options) {
    page = await pages.show(pages.render(inputs), options);
  }

  function saved(name, samples) {
    const file = path.join(pages.folder, name);
    fs.writeFileSync(file, samples.join(""));
    return file;
  }

  const rows = () => page.locator("#history ol li");
  const row = (text) => rows().filter({ hasText: text });

  async function search(text) {
    await page.locator("#search").fill(text);
    const names = await page.locator("#table tbody td:first-child").allTextContents();
    return names.map((name) => name.split(" ")[0]).sort();
  }

  test("each finding has a row with its state and its dates, new first and fixed last", async () => {
    await open([EXAMPLE]);
    const texts = (await rows().allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
    assert.deepEqual(texts, [
      "new node04 hfi1_0:1 bit errors on the link first seen 2026-05-03 09:00",
      "new node07 hfi1_0:1 starved of credits first seen 2026-05-03 09:00",
      "ongoing node02 hfi1_0:1 bit errors on the link since 2026-04-27 09:00",
      "rising node05 hfi1_0:1 bit errors on the link passes its limit around 2026-05-04 04:31",
      "fixed node03 hfi1_0:1 bit errors on the link last seen 2026-04-29 09:00",
      "fixed node06 hfi1_0:1 link drops last seen 2026-04-28 09:00",
    ]);
    const header = await page.locator("body > header").innerText();
    assert.match(header, /History: 8 samples, 2026-04-26 09:00:00 UTC to 2026-05-03/);
    assert.match(header, /Findings: 2 new, 1 ongoing, 1 rising, 2 fixed/);
    assert.match(await page.locator("#findings").innerText(), /warning: bit errors on the link \[new\] node04/);
    assert.match(await page.locator("#peers-caption").innerText(), /last day only/);
    assert.equal(await row("node05").locator(".limit").count(), 1);
    await screenshot(page, "history", { fullPage: true });
  });

  test("spells, reboots and time without samples lie on one axis", async () => {
    const days = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
    const twice = days.map((day) => sample("twice", day, { drops: 5 * (day > 2) + 5 * (day > 10) }));
    const rebooted = days.map((day) => sample("rebooted", day, day > 6 ? { bootDay: 6.5 } : { drops: 5 * (day > 1) }));
    const brief = days.slice(3, 8).map((day) => sample("<i>brief", day, { drops: 5 * (day > 7) }));
    await open([saved("three.ibstats", [...twice, ...rebooted, ...brief])]);
    const marks = (host) => row(host).locator(".track").evaluate(marksOf);
    assert.deepEqual(await marks("twice"), ["clean 0-100", "spell 10-20", "spell 90-100"]);
    assert.deepEqual(await marks("rebooted"), ["clean 0-100", "gap 50-60", "spell 0-10"]);
    assert.deepEqual(await marks("<i>brief"), ["clean 30-70", "spell 60-70"]);
    const ticks = await page.locator("#history .ticks").evaluate((axis) => {
      return [...axis.children].map((tick) => `${tick.textContent} ${Math.round((100 * tick.offsetLeft) / axis.offsetWidth)}`);
    });
    assert.deepEqual(ticks, ["3 May 20", "5 May 40", "7 May 60", "9 May 80"]);
    await screenshot(page, "history with gaps");
  });

  test("a click anywhere on a row shows the port, or in VS Code opens its counter", async () => {
    await open([EXAMPLE]);
    await row("node03").locator(".track").click();
    assert.match(await page.locator("#detail").innerText(), /node03[^]*note: bit errors on the link \[fixed\]/);
    await screenshot(page, "history, a port");

    await page.addInitScript(actAsVsCode);
    await page.reload();
    await row("node06").getByRole("button").press("Enter");
    const source = path.join(EXAMPLE, "day7.hfi1stats");
    assert.deepEqual(await page.evaluate("posted"), [{ source, host: "node06", port: "hfi1_0:1", counter: "SwLinkDown" }]);
  });

  test("the search finds ports by state", async () => {
    await open([EXAMPLE]);
    assert.deepEqual(await search("new"), ["node04", "node07"]);
    assert.deepEqual(await search("ongoing"), ["node02"]);
    assert.deepEqual(await search("fixed bit errors"), ["node03"]);
    assert.deepEqual(await search("node0[1-5] rising fixed"), ["node03", "node05"]);
    assert.deepEqual(await search("warning: bit errors on the link [new]"), ["node04"]);
  });

  test("plots have dates where the ports share them, and else a duration", async () => {
    const labels = () => page.locator("#time-plots svg").first().locator("text").allTextContents();
    await open([EXAMPLE]);
    assert.deepEqual(await labels(), ["2026-04-26 09:00", "2026-05-03 09:00 UTC"]);

    const apart = [1, 2, 3].flatMap((day) => [sample("early", day), sample("late", day + 10)]);
    await open([saved("apart.ibstats", apart)]);
    assert.deepEqual(await labels(), ["0", "48 h"]);
    assert.equal(await page.locator("#history").count(), 0);
  });

  test("it can be read in the dark, on a phone and on paper", async () => {
    for (const colorScheme of ["light", "dark"]) {
      await open([EXAMPLE], { colorScheme });
      const least = await page.evaluate(leastContrast);
      assert.ok(least.ratio >= 4.5, JSON.stringify(least));
    }
    await screenshot(page, "history, dark");

    await open([EXAMPLE], { width: 360 });
    const overflow = (element) => element.scrollWidth - element.clientWidth;
    assert.equal(await page.locator("html").evaluate(overflow), 0);
    assert.equal(await page.locator("#history .lines").evaluate(overflow), 0);
    assert.ok((await row("node02").locator(".track").boundingBox()).width > 280);
    await screenshot(page, "history, narrow");

    await open([EXAMPLE], { width: 720 });
    await page.emulateMedia({ media: "print" });
    await screenshot(page, "history, printed");
  });

  test("a thousand findings scroll under the axis, and the page says that it has no room for all", async () => {
    const hosts = Array.from({ length: 1000 }, (_, number) => `n${number}`);
    const samples = hosts.flatMap((host) => [1, 2, 3].map((day) => sample(host, day, { drops: 5 * (day - 1) })));
    await open([saved("many.ibstats", samples)]);
    assert.equal(await rows().count(), 500);
    assert.match(await page.locator("#history-rest").innerText(), /first 500 of 1000/);
    await rows().last().scrollIntoViewIfNeeded();
    const frame = await page.locator("#history .lines").boundingBox();
    assert.ok(frame.height < 500);
    assert.equal((await page.locator("#history .axis").boundingBox()).y, frame.y);

    await page.emulateMedia({ media: "print" });
    assert.ok((await page.locator("#history .lines").boundingBox()).height > 10_000);
  });

  test("a sick cable has a row, which leads to the map", async () => {
    const sweeps = [0, 1, 2, 3].map((day) => {
      const file = path.join(pages.folder, `day${day}.xml`);
      execFileSync(testkit, ["fabric", file, "--hosts", "18", "--at", String(day * DAY_S), ...(day > 0 ? ["--faults"] : [])]);
      return file;
    });
    await open(sweeps, { height: 1300 });
    await screenshot(page, "history of a fabric");
    const cable = page.locator("#history li[data-cable]").first();
    assert.deepEqual(await cable.locator(".track").evaluate(marksOf), ["clean 0-100", "spell 0-100"]);
    await cable.click();
    assert.match(await page.locator("#map-details").innerText(), /\[ongoing\]/);
  });
});
