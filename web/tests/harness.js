// The real program and a real browser, for the tests and the screenshot.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

const PROGRAM = resolve(ROOT, process.env.LISTENER ?? "target/debug/listener");

/**
 * Starts `listener serve` on a free port, with a memory that keeps nothing.
 * @param {string} [token]
 */
export async function serve(token) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--memory", ":memory:"], {
    env: { ...process.env, LISTENER_TOKEN: token },
  });
  let log = "";
  child.stderr.on("data", (data) => (log += data));
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (!url) continue;
    return {
      url,
      stop: () => child.kill(),
      /** @type {(op: string, fields: object) => Promise<any>} Makes a request as the game's server would. */
      call: async (op, fields) => {
        const response = await fetch(new URL(`/v1/${op}`, url), {
          method: "POST",
          headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
          body: JSON.stringify(fields),
        });
        if (!response.ok) throw new Error(`${op} was refused: ${await response.text()}`);
        return response.json();
      },
    };
  }
  throw new Error(`${PROGRAM} did not start: ${log}`);
}

export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("There is no chromium on the PATH. Install it, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"] });
}

/**
 * Opens a tab. With PAGE_FROM_DISK set, it gets the files in web/page, so that a change needs no new build.
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 */
export async function newTab(browser, device) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(20_000);
  if (process.env.PAGE_FROM_DISK) {
    await page.route(
      ({ pathname }) => !pathname.startsWith("/v1/"),
      async (route) => {
        const path = join(ROOT, "web/page", new URL(route.request().url()).pathname.slice(1) || "index.html");
        await route.fulfill({ path, headers: { "Content-Security-Policy": "default-src 'self'" } });
      },
    );
  }
  return page;
}

/**
 * Waits until the page has caught up with the server.
 * @param {Page} page
 */
export const settled = (page) => page.locator("#chat:not([hidden]):not([data-busy])").waitFor({ state: "attached" });

/**
 * Types a line and waits for all that comes of it.
 * @param {Page} page
 * @param {string} line
 */
export async function say(page, line) {
  await page.getByLabel("Your line").fill(line);
  await page.keyboard.press("Enter");
  await settled(page);
}

/**
 * Presses a button and waits for all that comes of it.
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}
