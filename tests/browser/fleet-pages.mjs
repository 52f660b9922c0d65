// One offline Chromium for a suite of the fleet page. A script's error or a request to the network fails the test.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { hfilens, launchChromium, scratch } from "./support.mjs";

/** Call it inside a `describe`. */
export function useFleetPages() {
  const pages = new FleetPages();
  before(async () => {
    pages.browser = await launchChromium();
    pages.folder = scratch();
  });
  after(async () => {
    await pages.browser.close();
    fs.rmSync(pages.folder, { recursive: true });
  });
  beforeEach(() => {
    pages.complaints = [];
  });
  afterEach(async () => {
    await pages.page.close();
    assert.deepEqual(pages.complaints, []);
  });
  return pages;
}

class FleetPages {
  /** Returns the page's file. */
  render(inputs) {
    const file = path.join(this.folder, "fleet.html");
    const command = ["fleet", ...inputs, "--fail-on", "never", "--format", "html", "-o", file];
    const { status, stderr } = spawnSync(hfilens, command);
    // With 3, a part of the input could not be judged, and the page says so.
    assert.ok(status === 0 || status === 3, String(stderr));
    return file;
  }

  async show(file, { width = 1200, height = 900, ...options } = {}) {
    await this.page?.close();
    this.page = await this.browser.newPage({ viewport: { width, height }, colorScheme: "light", offline: true, ...options });
    this.page.on("pageerror", (error) => this.complaints.push(error.message));
    this.page.on("request", (request) => request.url().startsWith("file:") || this.complaints.push(request.url()));
    await this.page.goto(`file://${file}`);
    return this.page;
  }
}
