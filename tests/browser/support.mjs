// The programs that the tests run, and waiting for them. HFILENS and HFILENS_TESTKIT name the built programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const hfilens = process.env.HFILENS ?? path.join(root, "target/debug/hfilens");
export const testkit = process.env.HFILENS_TESTKIT ?? path.join(root, "target/debug/hfilens-testkit");
export const scratch = () => fs.mkdtempSync(path.join(os.tmpdir(), "hfilens-"));

export const PATIENCE_MS = Number(process.env.HFILENS_PATIENCE_MS ?? 60_000);

/** The program's path, if it is installed. */
export function find(name) {
  const folders = [...process.env.PATH.split(path.delimiter), "/usr/sbin"];
  return folders.map((folder) => path.join(folder, name)).find(fs.existsSync);
}

/** A suite's `skip` option: the reason if a program is missing, which in CI is a failure. */
export function needs(packages) {
  const missing = Object.entries(packages).find(([name]) => !find(name));
  const reason = missing && `${missing[0]} is missing; install ${missing[1]}`;
  if (reason && process.env.CI) throw new Error(reason);
  return reason ?? false;
}

export function launchChromium() {
  const quiet = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: find("chromium"), args: [...quiet, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}

export async function screenshot(page, name, options = {}) {
  await page.screenshot({ path: path.join(root, "target/screenshots", `${name}.png`), animations: "disabled", ...options });
}

export async function eventually(what, holds) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    if (await holds()) return;
    await sleep(100);
  }
  throw new Error(`never happened: ${what}`);
}

/** The test kit's sshd. It runs until its input closes. */
export async function startSshFleet() {
  const sshd = spawn(testkit, ["sshd"], { stdio: ["pipe", "pipe", "inherit"] });
  const [line] = await once(sshd.stdout, "data");
  return { config: String(line).trim(), stop: () => (sshd.stdin.end(), once(sshd, "exit")) };
}
