// One server and one browser for a file of tests, and a tab with a player of its own for each test.

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after } from "node:test";
import { DESKTOP, launch, newTab, serve, settled } from "./harness.js";

export const WOLF = "A wolf attacked the farmer because it was hungry. The farmer built a fence.";
export const DRAGON = "A dragon attacked the queen because it was hungry.";

/** @param {string} [token] */
export async function fixture(token) {
  const server = await serve(token);
  process.on("exit", server.stop);
  const browser = await launch();
  after(async () => {
    await browser.close();
    server.stop();
  });
  let players = 0;

  /**
   * The test fails if the page throws, breaks its content security policy, or asks anything of another origin.
   * @param {TestContext} test
   * @param {{ game?: string, npc?: string, player?: string }} choice
   * @param {BrowserContextOptions} device
   */
  async function visit(test, choice = {}, device = DESKTOP) {
    const pair = { game: "plain", npc: "wub", player: `player${++players}`, ...choice };
    const page = await newTab(browser, device);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    test.after(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(`${server.url}/#${new URLSearchParams(pair)}`);
    if (!token) await settled(page);
    return { page, pair };
  }
  return { server, visit };
}

/**
 * The words of each message, in order.
 * @param {Page} page
 * @param {"mine" | "theirs"} whose
 */
export const messages = (page, whose) => page.locator(`.${whose} .words`).allTextContents();

/**
 * @param {Page} page
 * @param {string} title
 */
export const card = (page, title) => page.getByRole("region", { name: title, exact: true });

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settled(page);
}
