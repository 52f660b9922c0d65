// A dump with earlier snapshots, and the timeline, in real VS Code.

import { describe, test } from "node:test";
import { chooseFromMenu, hoverUntil, word } from "./gestures.mjs";
import { screenshot } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

describe("a history in VS Code", { skip }, () => {
  const bench = useWorkbench();

  /** Saves a host's sample of the example week as a collection would, keeping that of the day before. */
  function collect(host, day) {
    const file = `${host}.hfi1stats`;
    if (day > 0) bench.write(`.history/before-${day}/${file}`, bench.read(file));
    const dumps = bench.read(`history/day${day}.hfi1stats`).split(/^(?=# host)/m);
    bench.write(file, dumps.find((dump) => dump.includes(host)));
  }

  test("a mended cable is called fixed, and is not underlined", async () => {
    for (let day = 0; day <= 7; day++) collect("node03", day);
    const page = await bench.open("node03.hfi1stats");
    await bench.lens("1 fixed · judged with 7 earlier snapshots since 2026-04-26").waitFor();
    await page.locator(".squiggly-warning").waitFor({ state: "detached" });
    await hoverUntil(page, word(page, "DcTotCrc"), ["[fixed]", "clean since 2026-04-29"]);
    await screenshot(page, "history, a mended cable");
  });

  test("a fault is new once the open file is collected again", async () => {
    for (let day = 0; day <= 6; day++) collect("node04", day);
    const page = await bench.open("node04.hfi1stats");
    await bench.lens("judged with 6 earlier snapshots").waitFor();
    collect("node04", 7);
    await bench.lens("1 new · judged with 7 earlier snapshots").waitFor();
    await bench.lens("bit errors on the link [new]").waitFor();
    await screenshot(page, "history, a new fault");
  });

  test("Fleet Overview has the timeline, and a row opens its counter", async () => {
    const page = await bench.open();
    await chooseFromMenu(page, page.locator(".explorer-item", { hasText: /^history$/ }), "Fleet Overview");
    const row = bench.overview().locator("#history ol li", { hasText: "node06" });
    await row.locator(".track").waitFor();
    await screenshot(page, "history, the overview");
    await row.locator(".track").click();
    await bench.activeTab("day7.hfi1stats").waitFor();
    const lines = bench.read("history/day7.hfi1stats").split("\n");
    const host = lines.findIndex((line) => line.includes("node06"));
    await bench.status(`Ln ${lines.findIndex((line, place) => place > host && line.includes("SwLinkDown")) + 1},`).waitFor();
  });
});
