// First contact, settings and kinds of workspace in real VS Code. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { command, hoverUntil, openFile, toast, word } from "./gestures.mjs";
import { eventually, hfilens, screenshot } from "./support.mjs";
import { skip, useWorkbench } from "./workbench.mjs";

const DUMP = "Port0,1:\nTxWords 5\nSwLinkDown 41\n";
const catalog = (description) => JSON.stringify({ counters: [{ name: "TxWords", description }] });

/** A server that leaves a file `ran` beside itself. */
const markingServer = (bench) => bench.write("server", `#!/bin/sh\n: >"${bench.folder}/ran"\nexec "${hfilens}" "$@"\n`, { mode: 0o755 });
const hasRun = (bench) => fs.existsSync(path.join(bench.folder, "ran"));
const isDrawn = (image) => image.evaluate((picture) => picture.naturalWidth > 0);

describe("a workspace in VS Code", { skip }, () => {
  const bench = useWorkbench();

  test("the extension's page has an icon, and nothing broken", async () => {
    const page = await bench.open();
    await command(page, "Show Installed Extensions");
    await page.locator(".extension-list-item", { hasText: "hfilens" }).click();
    const readme = bench.overview();
    await readme.getByText("To try it,").waitFor();
    assert.equal(await readme.locator("img, a[href]:not([href^='#'])").count(), 0);
    assert.doesNotMatch(await readme.locator("body").innerText(), /cargo|scripts\//);
    const icon = page.locator(".extension-editor img.icon[src*='icon.png']");
    await eventually("the icon is drawn", () => isDrawn(icon));
  });

  test("the walkthrough opens the bundled examples", async () => {
    const page = await bench.open();
    await command(page, "Welcome: Open Walkthrough");
    await bench.choice("Find a Sick Port").click();
    const step = (title) => page.locator(".getting-started-step", { hasText: title });
    const picture = (name) => page.locator(`.getting-started-media img[srcset*='${name}']`);
    await eventually("the first picture is drawn", () => isDrawn(picture("editor.png")));
    await screenshot(page, "walkthrough");
    await step("Read a dump").getByText("Open an Example").click();
    await bench.lens("bit errors on the link").waitFor();

    await bench.tab(/Walkthrough|Welcome/).click();
    await step("Use your own counters").click();
    await bench.overview().getByText("What to run on a node").waitFor();
    await step("Look over a fleet").click();
    await eventually("the second picture is drawn", () => isDrawn(picture("fleet.png")));
    await step("Look over a fleet").getByText("Open an Example Fleet").click();
    await bench.activeTab("Fleet: fleet").waitFor();
  });

  test("a broken hfilens.toml is reported with no dump open", async () => {
    bench.write("rack/hfilens.toml", "[[expect]]\nports = two\n");
    const page = await bench.open("rack/hfilens.toml");
    await toast(page, "hfilens.toml:2").waitFor();
    await page.locator(".squiggly-error").first().waitFor();
    await screenshot(page, "broken settings");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText("# Mended.");
    await page.keyboard.press("Control+s");
    await page.locator(".squiggly-error").first().waitFor({ state: "hidden" });
  });

  test("each root of a workspace has the catalogue that the setting names", async () => {
    for (const root of ["first", "second"]) {
      bench.write(`${root}/site.json`, catalog(`Our words in the ${root} root.`));
      bench.write(`${root}/${root}.hfi1stats`, DUMP);
    }
    const folders = [{ path: "first" }, { path: "second" }];
    const workspace = bench.write("both.code-workspace", JSON.stringify({ folders, settings: { "hfilens.catalog": "site.json" } }));
    const page = await bench.open("second/second.hfi1stats", { workspace });
    await bench.lens("link drops").waitFor();
    await hoverUntil(page, word(page, "TxWords"), ["in the second root"]);
    await openFile(page, "first.hfi1stats");
    await bench.activeTab("first.hfi1stats").waitFor();
    await hoverUntil(page, word(page, "TxWords"), ["in the first root"]);
  });

  test("a wrong serverPath is named, and a right one takes effect at once", async () => {
    bench.vscode.setMachineSettings({ "hfilens.serverPath": path.join(bench.folder, "absent") });
    bench.write("n1.hfi1stats", DUMP);
    const page = await bench.open("n1.hfi1stats");
    await toast(page, "absent cannot be run").waitFor();
    await bench.status("not checked").waitFor();
    await screenshot(page, "wrong serverPath");

    bench.vscode.setMachineSettings({ "hfilens.serverPath": markingServer(bench) });
    await bench.status("needs attention").waitFor();
    assert.ok(hasRun(bench));
  });
});

describe("an untrusted workspace in VS Code", { skip }, () => {
  const bench = useWorkbench({ asksForTrust: true });

  test("dumps are read, and the workspace cannot choose the program", async () => {
    bench.write(".vscode/settings.json", JSON.stringify({ "hfilens.serverPath": markingServer(bench) }));
    // A file that is opened with the window would bring a question of its own.
    const page = await bench.open();
    await bench.status("Restricted Mode").waitFor();
    await openFile(page, "opa100-bad-cable.hfi1stats");
    await bench.lens("bit errors on the link").waitFor();
    assert.ok(!hasRun(bench));
  });
});
