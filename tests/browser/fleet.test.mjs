// The fleet page in real Chromium, offline. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { useFleetPages } from "./fleet-pages.mjs";
import { actAsVsCode, leastContrast } from "./in-page.mjs";
import { hfilens, needs, root, screenshot, testkit } from "./support.mjs";

const EXAMPLE = path.join(root, "examples/fleet");

/** A made-up dump of one ConnectX port. */
function connectX(host, { rate = "100 Gb/sec (4X EDR)", ...counters } = {}) {
  const port = "/sys/class/infiniband/mlx5_0/ports/1";
  let dump = `# host : ${host}\n# These values are made up.\n`;
  dump += `${port}/state:4: ACTIVE\n${port}/rate:${rate}\n`;
  const usual = { port_rcv_packets: 1e9, port_xmit_packets: 1e9, symbol_error: 0, link_downed: 0 };
  for (const [name, value] of Object.entries({ ...usual, ...counters })) {
    dump += `${port}/counters/${name}:${value}\n`;
  }
  return dump;
}

/** A made-up watch of one Omni-Path port, with its Gb/s in each step. */
function watchOf(host, rates, seconds = 1) {
  let dump = `# host : ${host}\n# These values are made up.\n`;
  dump += "Unit0:\nDcTotCrc 0\nPort0,1:\nTxWords 5\nTxWait 0\n";
  for (const [step, gbps] of rates.entries()) {
    const words = Math.round((gbps * 1e9 * seconds) / 32);
    dump += `+${(step + 1) * seconds} seconds:\nPort0,1:\nTxWords ${words}\nTxWait 1\n`;
  }
  return dump;
}

/** Runs in the page. The words of these elements that break across lines or leave the window. */
function brokenWords(elements) {
  const broken = [];
  for (const { firstChild: text } of elements) {
    for (const word of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = range.getClientRects();
      if (boxes.length > 1 || boxes[0].right > innerWidth) broken.push(word[0]);
    }
  }
  return broken;
}

describe("the fleet page", { skip: needs({ chromium: "chromium" }) }, () => {
  const pages = useFleetPages();
  let page;
  let replacements = 0;

  async function open(input, options) {
    const file = pages.render([input]);
    page = await pages.show(file, options);
  }

  /** Puts a new page in place of the open one, as the extension does after a collection. */
  async function replaceInVsCode(input) {
    // Scrolling is reported with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    // Under a new address, the browser restores nothing by itself.
    await page.goto(`file://${pages.render([input])}?${++replacements}`);
  }

  async function openInVsCode(input) {
    await open(input, { height: 500 });
    await page.addInitScript(actAsVsCode);
    await replaceInVsCode(input);
  }

  const column = (number) => page.locator(`#table tbody td:nth-child(${number})`).allTextContents();

  async function search(text) {
    await page.locator("#search").fill(text);
    return (await column(1)).sort();
  }

  async function searchHosts(text) {
    const hosts = (await search(text)).map((port) => port.replace(/ \S+$/, ""));
    return [...new Set(hosts)];
  }
  const remarks = () => page.locator("#remarks").textContent();

  /** A new folder with these dumps and settings. */
  function fleetOf(dumps, config) {
    const fleet = fs.mkdtempSync(path.join(pages.folder, "fleet-"));
    for (const [place, dump] of dumps.entries()) {
      fs.writeFileSync(path.join(fleet, `${place}.ibstats`), dump);
    }
    if (config) fs.writeFileSync(path.join(fleet, "hfilens.toml"), config);
    return fleet;
  }

  for (const scheme of ["light", "dark"]) {
    test(`shows the example fleet in a ${scheme} theme, without relying on colour`, async () => {
      await open(EXAMPLE, { colorScheme: scheme });
      assert.equal(await page.locator("h1").textContent(), "3 of 24 ports need action");
      assert.deepEqual(await page.locator("#heat td.warning").allTextContents(), ["!", "!", "!"]);
      assert.equal(await page.locator("svg .outlier").count(), 2);
      const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(background.match(/\d+/)[0]) > 128, scheme === "light");
      await screenshot(page, `fleet ${scheme}`, { fullPage: true });
    });
  }

  test("sorts, searches and leads to a port's findings", async () => {
    await open(EXAMPLE);
    assert.deepEqual((await column(2)).slice(0, 4), ["warning", "warning", "warning", "note"]);
    await page.getByRole("button", { name: "Wait ratio" }).click();
    assert.equal((await column(1))[0], "node12 hfi1_1:1");
    await page.locator("#search").fill("link-layer");
    assert.deepEqual(await column(1), ["node03 hfi1_1:1"]);
    await page.locator("#table .port").click();
    assert.match(await page.locator("dialog").textContent(), /lane 2.*reseat/);
    await page.keyboard.press("Escape");
    await page.locator('#heat td[title^="node09, link-stability"]').click();
    assert.deepEqual(await column(1), ["node09 hfi1_1:1"]);
  });

  test("plots several samples, and keeps names as text", async () => {
    const name = "</script><img src=x onerror=alert(1)>";
    const ticks = (words) => words.map((count, tick) => `+${tick + 1} seconds:\nPort0,1:\nTxWords ${count}K\nTxWait ${count * 200}\n`).join("");
    const watch = (host, words) => `# host : ${host}\nUnit0:\nDcTotCrc 0\nPort0,1:\nTxWords 5\nSwLinkDown 9\n${ticks(words)}`;
    fs.writeFileSync(path.join(pages.folder, "watch"), watch(name, [1e6, 2e6, 25e5, 1e6]) + watch("n2", [5e5, 1e6, 1e6, 9e5]) + watch("n3", [4e5, 1e6, 12e5, 8e5]));
    await open(path.join(pages.folder, "watch"));
    assert.match(await page.locator("#time-plots").textContent(), /peak 80 Gb\/s/);
    await screenshot(page, "fleet over time", { fullPage: true });
    await page.locator("#table .port", { hasText: name }).click();
    assert.ok((await page.locator("dialog h2").textContent()).startsWith(name));
    assert.equal(await page.locator("img").count(), 0);
  });

  test("keeps the fraction of a link's rate in a plot's title", async () => {
    await open(fleetOf([connectX("n1", { rate: "54.5 Gb/sec (4X FDR)", symbol_error: 3 })]));
    assert.match(await page.locator("#distributions p").textContent(), /connectx 54\.5G,/);
  });

  test("takes the median of an even number of ports between the middle two", async () => {
    const rates = [0, 0, 3.2, 3.2];
    await open(fleetOf(rates.map((gbps, host) => watchOf(`n${host}`, [gbps, gbps, gbps]))));
    const sent = page.locator("#time-plots .card", { hasText: "Sent" });
    assert.match(await sent.textContent(), /peak 3\.2 Gb\/s.*up to 1\.6 Gb\/s\) of 4 ports/);
    const level = (mark) => sent.locator(mark).evaluate((line) => line.getBBox().y);
    assert.equal(await level(".median"), ((await level(".highest")) + (await level(".axis"))) / 2);
  });

  test("draws a histogram's median at its value when half the ports are at zero", async () => {
    const errors = [0, 0, 1, 1];
    await open(fleetOf(errors.map((count, host) => connectX(`n${host}`, { symbol_error: count }))));
    const card = page.locator("#distributions .card");
    assert.match(await card.textContent(), /4 ports, 2 at zero; median 5e-10 \(dashed\)/);
    const tick = async (text) => Number(await card.getByText(text, { exact: true }).getAttribute("x"));
    const [low, high] = [await tick("1e-10"), await tick("1e-9")];
    const x = Number(await card.locator(".median").getAttribute("x1"));
    assert.equal((10 ** ((x - low) / (high - low))).toFixed(2), "5.00");
  });

  test("plots together only ports with the same steps, and says how many it left out", async () => {
    const usual = ["n1", "n2", "n3"].map((host) => watchOf(host, [8, 8, 8]));
    const odd = [watchOf("slower", [16, 16, 16], 60), watchOf("longer", [32, 32, 32, 32])];
    await open(fleetOf([...usual, ...odd]));
    const caption = await page.locator("#time-plots p").first().textContent();
    assert.match(caption, /^peak 8 Gb\/s.* of 3 ports$/);
    const note = await page.locator("#time-caption").textContent();
    assert.equal(note, "Left out: 2 ports sampled at other intervals.");
  });

  const LONG_NAMES = {
    "at the end of the short name": {
      "compute-node-rack12-0001.cluster.example.org": "compute-node-rack12-0001",
      "compute-node-rack12-0002.cluster.example.org": "compute-node-rack12-0002",
    },
    "at the start": {
      "a-compute-node-of-the-large-partition.example.org": "a…",
      "b-compute-node-of-the-large-partition.example.org": "b…",
    },
    "in the middle, beside a short name": {
      "large-partition-compute-rack12-accelerated-node": "…rack12…",
      "large-partition-compute-rack13-accelerated-node": "…rack13…",
      login1: "login1",
    },
    "in the domain": {
      "compute-node-0001.cluster.east.example.org": "…east…",
      "compute-node-0001.cluster.west.example.org": "…west…",
    },
    "in a name that has no parts": {
      [`${"x".repeat(60)}1`]: `${"x".repeat(60)}1`,
      [`${"x".repeat(60)}2`]: `${"x".repeat(60)}2`,
    },
  };
  for (const [where, labels] of Object.entries(LONG_NAMES)) {
    test(`tells apart the columns of long names that differ ${where}`, async () => {
      await open(fleetOf(Object.keys(labels).map((host) => connectX(host))));
      const shown = {};
      for (const head of await page.locator("#heat thead th[title]").all()) {
        shown[await head.getAttribute("title")] = await head.textContent();
        const isCut = (label) => label.scrollHeight > label.clientHeight;
        assert.equal(await head.locator("span").evaluate(isCut), false);
      }
      assert.deepEqual(shown, labels);
    });
  }

  test("finds a port by every part of a finding", async () => {
    await open(EXAMPLE);
    for (const [text, port] of [
      ["packets dropped in software", "node06 hfi1_1:1"],
      ["lane 2 has 100% of the errors", "node03 hfi1_1:1"],
      ["1,495,424", "node03 hfi1_1:1"],
      ["software-drops", "node06 hfi1_1:1"],
      ["link-stability", "node09 hfi1_1:1"],
      ["swlinkdown", "node09 hfi1_1:1"],
      ["warning TxWait", "node12 hfi1_1:1"],
      ["node[01-09] TxWait", "node01 hfi1_0:1"],
    ]) {
      assert.deepEqual(await search(text), [port], text);
    }
    const json = JSON.parse(execFileSync(hfilens, ["fleet", EXAMPLE, "--format", "json"]));
    const { counters, message } = json.hosts[2].ports[1].findings[0];
    const untold = counters.find((counter) => !message.includes(counter));
    assert.deepEqual(await search(untold), ["node03 hfi1_1:1"]);
  });

  test("finds exactly the hosts of a list", async () => {
    const hosts = ["d001", "d002", "d010", "d011", "n1", "n10", "r1n9", "r2n10", "r3n9"];
    hosts.push("c512-122", "gpu-09.example.org", "gpu-10.example.org", "10.0.0.1", "10.0.0.12");
    await open(fleetOf(hosts.map((host) => connectX(host))));
    for (const [list, expected] of [
      ["d[001,010]", "d001 d010"],
      ["D[001-002, 011]", "d001 d002 d011"],
      ["d001-d010", "d001 d002 d010"],
      ["d001,n1", "d001 n1"],
      ["d001 n1, n10 n99", "d001 n1 n10"],
      ["n1", "n1"],
      ["n1.example.org", "n1"],
      ["'d[001,002]'", "d001 d002"],
      ["r[1-2]n[9-10]", "r1n9 r2n10"],
      ["c512-122", "c512-122"],
      ["gpu-09-gpu-10", "gpu-09.example.org gpu-10.example.org"],
      ["gpu-[08-09].example.org", "gpu-09.example.org"],
      ["10.0.0.1", "10.0.0.1"],
      ["d01", "d010 d011"],
    ]) {
      assert.equal((await searchHosts(list)).join(" "), expected, list);
    }
  });

  test("finds the hosts and ports of its own lists", async () => {
    const sick = ["it's odd", "n1", "n2", "n3.example.org"];
    await open(fleetOf([...sick.map((host) => connectX(host, { link_downed: 50 })), connectX("n11")]));
    assert.deepEqual(await searchHosts(await page.locator("header code").textContent()), sick);

    await open(EXAMPLE);
    const ports = await search("node[01,12] hfi1_0:1, node10 hfi1_1:1");
    assert.deepEqual(ports, ["node01 hfi1_0:1", "node10 hfi1_1:1", "node12 hfi1_0:1"]);
  });

  test("says when nothing matches, and which listed hosts were not read", async () => {
    await open(EXAMPLE);
    assert.deepEqual(await search("RxICrcErr"), []);
    assert.equal(await remarks(), "No port matches “RxICrcErr”.");
    assert.deepEqual(await searchHosts("node[12-19]"), ["node12"]);
    const absent = "node13, node14, node15, node16, node17 and 2 more";
    assert.equal(await remarks(), `No port was read for ${absent}.`);
    for (const list of ["node[01-", "node[09-03]", "node[0-99999999999999999999]"]) {
      assert.deepEqual(await search(list), []);
      assert.equal(await remarks(), `No port matches “${list}”. Write a host list like node[01-04,09].`);
    }
    await page.getByRole("button", { name: "Show all ports" }).click();
    assert.equal((await column(1)).length, 24);
  });

  test("says how many ports a finding does not link, and shows exactly its ports", async () => {
    const hosts = Array.from({ length: 30 }, (_, place) => `n${place + 10}`);
    const sick = hosts.filter((_, place) => place % 2 === 1);
    await open(fleetOf(hosts.map((host) => connectX(host, { link_downed: sick.includes(host) ? 9 : 0 }))));
    assert.equal(await page.locator("#findings .port").count(), 12);
    assert.match(await page.locator("#findings").textContent(), /and 3 more\./);
    await page.getByRole("button", { name: "Show all 15 in the table" }).click();
    assert.deepEqual((await column(1)).sort(), sick.map((host) => `${host} mlx5_0:1`));
    assert.equal(await remarks(), "Only the ports with warning: link drops.");
    assert.deepEqual(await search("n10"), ["n10 mlx5_0:1"]);
  });

  test("leads from a heat map's finding to its ports by keyboard", async () => {
    await open(fleetOf([connectX("n1"), connectX("n2", { link_downed: 50 })]));
    await page.locator("#heat-caption").click();
    await page.keyboard.press("Tab");
    assert.match(await page.locator(":focus").getAttribute("aria-label"), /^n2, link-stability: warning/);
    await page.keyboard.press("Enter");
    assert.deepEqual(await column(1), ["n2 mlx5_0:1"]);
  });

  test("marks a suppressed finding in the heat map, the table and the dialog", async () => {
    const dumps = [connectX("n1"), connectX("n2", { link_downed: 50 })];
    await open(fleetOf(dumps, "[[suppress]]\ncheck = 'link-stability'\n"));
    const row = page.locator("#heat tr", { hasText: "link-stability" });
    assert.deepEqual(await row.locator("td").allTextContents(), ["·", "s"]);
    const legend = page.locator("#heat-legend li", { hasText: "finding suppressed" });
    assert.equal(await legend.locator("span").textContent(), "s");
    assert.deepEqual(await column(2), ["suppressed", "ok"]);
    assert.match((await column(7))[0], /; suppressed: link-stability$/);
    assert.deepEqual(await search("link-stability"), ["n2 mlx5_0:1"]);
    await page.locator("#table .port").click();
    assert.equal(await page.locator("dialog .suppressed b").textContent(), "suppressed: link-stability");
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`is readable in each of VS Code's themes on a ${colorScheme} system`, async () => {
      const dumps = [
        connectX("n1", { link_downed: 50, symbol_error: 3 }),
        connectX("n2", { link_downed: 50 }),
      ];
      await open(fleetOf(dumps, "[[suppress]]\nhosts = 'n2'\n"), { colorScheme });
      assert.doesNotMatch(await page.content(), /light-dark\(/);
      // The legend has every mark of the heat map, but no port here has an error.
      await page.locator("#table .suppressed").evaluate((status) => {
        status.after(Object.assign(status.cloneNode(true), { className: "error" }));
      });
      await page.locator("#table .port").first().click();
      for (const [classes, scheme] of [
        ["", colorScheme],
        ["vscode-light", "light"],
        ["vscode-dark", "dark"],
        ["vscode-high-contrast", "dark"],
        ["vscode-high-contrast-light", "light"],
        ["vscode-high-contrast-light vscode-high-contrast", "light"],
      ]) {
        await page.evaluate((names) => (document.body.className = names), classes);
        const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        assert.equal(paper, scheme === "light" ? "rgb(255, 255, 255)" : "rgb(27, 29, 33)", classes);
        const { ratio, element } = await page.evaluate(leastContrast);
        assert.ok(ratio >= 4.5 && ratio < 21, `${classes}: ${ratio} on ${element}`);
      }
    });
  }

  for (const width of [360, 600, 980]) {
    test(`fits a pane of ${width} px`, async () => {
      const dumps = [];
      for (let number = 1000; number < 1050; number++) {
        const host = `compute-node-rack12-${number}.cluster.example.org`;
        dumps.push(connectX(host, { link_downed: 50, symbol_error: 9e4, port_rcv_errors: 9e4 }));
      }
      await open(fleetOf(dumps), { width, height: 300 });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.deepEqual(await page.locator("#table td:last-child").evaluateAll(brokenWords), []);

      await page.locator("#heat td.warning").last().scrollIntoViewIfNeeded();
      assert.ok((await page.locator("#checks .scroll").evaluate((map) => map.scrollLeft)) > 0);
      assert.deepEqual(await page.locator("#heat tbody th").evaluateAll(brokenWords), []);
      assert.ok((await page.locator("#heat tbody th").first().boundingBox()).x >= 0);

      await page.locator("#table .port").first().click();
      const dialog = page.locator("dialog");
      assert.ok(await dialog.evaluate((box) => box.scrollHeight > box.clientHeight));
      assert.equal(await dialog.evaluate((box) => box.scrollTop), 0);
      const title = await dialog.locator("h2").boundingBox();
      assert.ok(title.x >= 0 && title.y >= 0 && title.x + title.width <= width);
    });
  }

  test("tells VS Code which port and counter was clicked", async () => {
    await openInVsCode(EXAMPLE);
    await page.locator("#findings").getByRole("button", { name: "node09 hfi1_1:1" }).click();
    await page.locator("#table .port", { hasText: "node09 hfi1_1:1" }).click();
    const source = path.join(EXAMPLE, "node09.hfi1stats");
    const click = { source, host: "node09", port: "hfi1_1:1", counter: "SwLinkDown" };
    assert.deepEqual(await page.evaluate(() => window.posted), [click, click]);
  });

  test("keeps the search, the order and the place when VS Code replaces the page", async () => {
    const hosts = Array.from({ length: 60 }, (_, place) => `n${place + 10}`);
    const healthy = fleetOf(hosts.map((host) => connectX(host)));
    await openInVsCode(healthy);
    await page.locator("#search").fill("n[10-59]");
    await page.getByRole("button", { name: "Port", exact: true }).click();
    await page.getByRole("button", { name: "Port", exact: true }).click();
    await page.getByRole("button", { name: "Show more" }).click();
    const row = page.locator("#table .port", { hasText: "n25 " });
    await row.evaluate((port) => port.scrollIntoView());
    const scrolled = await page.evaluate(() => scrollY);
    assert.ok(scrolled > 1000);

    await replaceInVsCode(healthy);
    assert.equal(await page.evaluate(() => scrollY), scrolled);

    // A finding appears above the table, and the same row stays at the top.
    await replaceInVsCode(fleetOf(hosts.map((host) => connectX(host, { link_downed: 9 }))));
    assert.equal(await page.locator("#search").inputValue(), "n[10-59]");
    const expected = hosts.slice(0, 50).reverse();
    assert.deepEqual(await column(1), expected.map((host) => `${host} mlx5_0:1`));
    assert.ok(Math.abs((await row.boundingBox()).y) < 2);
  });

  test("keeps an opened finding and a cell's ports when VS Code replaces the page", async () => {
    await openInVsCode(EXAMPLE);
    await page.locator("summary", { hasText: "dropped in software" }).click();
    await page.locator('#heat td[title^="node09, link-stability"]').click();
    await replaceInVsCode(EXAMPLE);
    assert.equal(await page.locator("details[open]").count(), 4);
    assert.deepEqual(await column(1), ["node09 hfi1_1:1"]);
  });

  test("names the ports and checks that had no data", async () => {
    await open(path.join(root, "examples/rack"));
    await page.getByRole("link", { name: "See what was not read or not judged" }).click();
    const ports = "gpu[01-04,06-08] mlx5_0:1, gpu[01,03-06,08] mlx5_1:1";
    const lines = await page.locator("#problems:target li").allTextContents();
    assert.deepEqual(lines, [`${ports}: most checks had no data`]);
    await page.locator("#table .port", { hasText: "gpu01 mlx5_0:1" }).click();
    assert.match(await page.locator("dialog").textContent(), /No data for: packet-size, credit-/);
  });

  test("calls no check fine on a port that was not judged", async () => {
    const model = "/sys/class/infiniband/mlx5_0/hca_type:MT4129\n";
    const unreadable = "/sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error:N/A (no PMA)\n";
    const dump = `# host : n1\n# These values are made up.\n${model}${unreadable}`;
    await open(fleetOf([dump, connectX("n2")]));
    assert.deepEqual(await column(2), ["unknown", "ok"]);
    const marks = await page.locator('#heat td[title^="n1,"]').allTextContents();
    assert.deepEqual(new Set(marks), new Set(["?"]));
  });

  test("says that no port stands out only of those that were compared", async () => {
    const said = async () => (await page.locator("#outliers").textContent()).trim();
    const dumps = ["n1", "n2", "n3", "n4", "n5"].map((host) => connectX(host));
    await open(fleetOf(dumps.slice(1)));
    assert.equal(await said(), "No rates were compared: too few like ports have the counters.");
    await open(fleetOf([...dumps, connectX("n6", { rate: "200 Gb/sec (4X HDR)" })]));
    assert.equal(await said(), "No port stands out among the 5 compared.");
    dumps.push(connectX("n6", { symbol_error: 9e4 }));
    await open(fleetOf(dumps, "[[suppress]]\nhosts = 'n6'\n"));
    assert.match(await said(), /among the 6 compared, leaving aside what is suppressed\.$/);
  });

  test("finds a finding's ports from the list that a click selects", async () => {
    const hosts = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"];
    const sick = hosts.map((host) => connectX(host, { link_downed: 9 }));
    await open(fleetOf([...sick, connectX("india")]));
    await page.locator("#findings code").click();
    assert.deepEqual(await searchHosts(await page.evaluate(() => String(getSelection()))), hosts);
  });

  test("says which plots are of changes, and that a missing host has no column", async () => {
    const total = "# host : n2\n# These values are made up.\nPort0,1:\nTxWords 9000000000\nTxWait 5\n";
    await open(fleetOf([watchOf("n1", [8, 8, 8]), total, "# host : n3\n"]));
    const captions = await page.locator("#distributions p").allTextContents();
    // The total is 5 waits in 4.5 billion flits, and the changes are 3 in 375 million.
    assert.doesNotMatch(captions.find((caption) => caption.includes("median 1.11e-9")), /changes/);
    assert.match(captions.find((caption) => caption.includes("median 8e-9")), /, changes,/);
    assert.match(await page.locator("#checks").textContent(), /A missing host .* has no column/);
  });

  test("stays small and usable with 10,000 hosts", async () => {
    execFileSync(testkit, ["fleet", path.join(pages.folder, "large"), "10000"]);
    await open(path.join(pages.folder, "large"));
    assert.equal(await page.locator("#count").textContent(), "30 of 20000 ports");
    assert.ok((await page.evaluate(() => document.querySelectorAll("*").length)) < 5000);
    await screenshot(page, "fleet of 10000", { fullPage: true });
    assert.ok(fs.statSync(path.join(pages.folder, "fleet.html")).size < 7e6);
    assert.equal((await search("node[05001-05010]")).length, 20);
    await page.locator("#search").fill("node09999");
    assert.deepEqual((await column(1)).sort(), ["node09999 hfi1_0:1", "node09999 hfi1_1:1"]);
  });
});
