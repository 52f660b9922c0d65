// Real Chromium and real VS Code (code-server), on loopback. HFILENS and HFILENS_TESTKIT name the built programs.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, errors } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const hfilens = process.env.HFILENS ?? path.join(root, "target/debug/hfilens");
export const testkit = process.env.HFILENS_TESTKIT ?? path.join(root, "target/debug/hfilens-testkit");
export const scratch = () => fs.mkdtempSync(path.join(os.tmpdir(), "hfilens-"));

const PATIENCE_MS = Number(process.env.HFILENS_PATIENCE_MS ?? 60_000);
const THEME = process.env.HFILENS_THEME ?? "Dark Modern";
const STEP_PATIENCE_MS = 4000;
const find = (name) => [...process.env.PATH.split(path.delimiter), "/usr/sbin"].map((folder) => path.join(folder, name)).find(fs.existsSync);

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

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** VS Code with the VSIX installed, and nothing shared with the user's own. */
export async function startVsCode(vsix, { asksForTrust = false } = {}) {
  const home = scratch();
  // It needs the Node.js that is installed beside it.
  const PATH = [path.dirname(find("code-server")), process.env.PATH].join(path.delimiter);
  const env = { ...process.env, PATH, XDG_CONFIG_HOME: `${home}/config`, XDG_DATA_HOME: `${home}/data`, EXTENSIONS_GALLERY: "{}" };
  const folders = ["--user-data-dir", `${home}/user`, "--extensions-dir", `${home}/extensions`];
  execFileSync(find("code-server"), [...folders, "--install-extension", vsix], { env, stdio: "ignore" });
  const writeSettings = (scope, settings) => {
    fs.mkdirSync(`${home}/user/${scope}`, { recursive: true });
    fs.writeFileSync(`${home}/user/${scope}/settings.json`, JSON.stringify(settings));
  };

  const port = await freePort();
  const flags = ["telemetry", "update-check", "getting-started-override", "proxy"].map((flag) => `--disable-${flag}`);
  if (!asksForTrust) flags.push("--disable-workspace-trust");
  // It is a shell wrapper, so it gets a process group that can be ended whole.
  const server = spawn(find("code-server"), [...folders, "--bind-addr", `127.0.0.1:${port}`, "--auth", "none", "--ignore-last-opened", ...flags], { env, detached: true, stdio: "ignore" });
  await eventually("code-server answers", () => fetch(`http://127.0.0.1:${port}/healthz`).then(({ ok }) => ok, () => false));
  const browser = await launchChromium();

  return {
    setMachineSettings: (settings) => writeSettings("Machine", settings),
    /** `workspace` is a `.code-workspace` file to open in place of the folder. */
    async open(folder, file, { theme = THEME, workspace } = {}) {
      writeSettings("User", {
        "workbench.colorTheme": theme,
        "workbench.startupEditor": "none",
        "workbench.secondarySideBar.defaultVisibility": "hidden",
        "chat.disableAIFeatures": true,
        "extensions.autoCheckUpdates": false,
        "files.autoSave": "off",
        "security.workspace.trust.startupPrompt": "never",
        "git.enabled": false,
        "remote.autoForwardPorts": false,
      });
      const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
      page.setDefaultTimeout(PATIENCE_MS);
      const payload = file ? `&payload=${encodeURIComponent(JSON.stringify([["openFile", `vscode-remote://127.0.0.1:${port}${folder}/${file}`]]))}` : "";
      const address = `http://127.0.0.1:${port}/?${workspace ? `workspace=${workspace}` : `folder=${folder}`}${payload}`;
      await page.goto(address);
      if (workspace) {
        // Now and then VS Code opens a workspace file without its folders, and stays so. It gets a second try.
        await page.locator(".explorer-folders-view").waitFor().catch(() => page.goto(address));
      }
      await page.locator(file ? ".view-line" : ".explorer-folders-view").first().waitFor();
      return page;
    },
    async stop() {
      await browser.close();
      process.kill(-server.pid, "SIGKILL");
      await once(server, "exit");
      fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/**
 * Repeats a gesture that opens a menu, hover or palette until each of its steps holds. VS Code closes these
 * when the focus or layout changes, and lists an extension's commands only once it has scanned them.
 */
async function withPopup(page, gesture) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await page.keyboard.press("Escape")) {
    try {
      return await gesture({ timeout: STEP_PATIENCE_MS });
    } catch (error) {
      if (!(error instanceof errors.TimeoutError) || Date.now() > deadline) throw error;
    }
  }
}

function pick(page, key, query, row) {
  const input = page.locator(".quick-input-widget input");
  return withPopup(page, async (briefly) => {
    await page.keyboard.press(key);
    await input.fill(query, briefly);
    await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: row }).waitFor(briefly);
    await page.keyboard.press("Enter");
  });
}

export const command = (page, title) => pick(page, "F1", `>${title}`, title);
export const openFile = (page, name) => pick(page, "Control+p", name, path.basename(name));
export const goToLine = (page, line) => pick(page, "Control+g", `:${line}`, `line ${line}`);

export const word = (page, text) => page.locator(".view-line span span", { hasText: new RegExp(`^\\s*${text}\\s*$`) }).first();
export const toast = (page, text) => page.locator(".notification-list-item-message", { hasText: text });

export function chooseFromMenu(page, target, title) {
  const item = page.getByRole("menuitem", { name: title });
  return withPopup(page, async (briefly) => {
    // Forced, because the cursor may be drawn over the target.
    await target.click({ button: "right", force: true, ...briefly });
    // The menu ignores a click in its first moments, so the keyboard chooses.
    await item.hover(briefly);
    await item.and(page.locator(":focus")).waitFor(briefly);
    await page.keyboard.press("Enter");
  });
}

export function hoverUntil(page, target, texts) {
  const hover = texts.reduce((found, hasText) => found.filter({ hasText }), page.locator(".monaco-hover:visible"));
  return withPopup(page, async (briefly) => {
    await page.mouse.move(0, 0);
    await target.hover(briefly);
    await hover.waitFor(briefly);
  });
}
