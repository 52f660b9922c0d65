// A fabric tool's output in real VS Code.

import { describe, test } from "node:test";
import { command, goToLine, hoverUntil, toast, word } from "./gestures.mjs";
import { screenshot } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const FILE = "fabric/infiniband.ibstats";

describe("a fabric in VS Code", { skip }, () => {
  const bench = useWorkbench();

  test("a bad cable is marked and explained, and F12 goes to its other end", async () => {
    const page = await bench.open(FILE);
    await bench.lens("cables need action").waitFor();
    await screenshot(page, "fabric, at the top");

    const lines = bench.read(FILE).split("\n");
    const atSwitch = lines.findIndex((line) => line.includes("1xHDR")) + 1;
    await goToLine(page, atSwitch);
    await hoverUntil(page, word(page, "1xHDR"), ["1 of 4 lanes", "Reseat both ends"]);
    await screenshot(page, "fabric, a narrow link");

    await page.keyboard.press("F12");
    await bench.status(`Ln ${bench.lastLineOf(FILE, "1xHDR")},`).waitFor();
  });

  test("the outline goes by switch, and an error names its far end", async () => {
    const page = await bench.open(FILE);
    await bench.lens("cables need action").waitFor();
    await goToLine(page, bench.lastLineOf(FILE, "SymbolErrorCounter"));
    await page.locator(".view-line", { hasText: /port.\d+.?to.\w+/ }).first().waitFor();
    await command(page, "Explorer: Focus on Outline View");
    await page.locator(".outline-element", { hasText: "edge01" }).first().waitFor();
    await screenshot(page, "fabric, errors and the outline");
  });

  test("a snapshot is offered, though it opens as XML", async () => {
    const page = await bench.open("fabric/today.xml");
    await toast(page, "holds adapter counters").waitFor();
    await bench.button("Read as Counters").click();
    await bench.lens("3 of 29 cables need action").waitFor();
    await screenshot(page, "fabric, a snapshot");
  });
});
