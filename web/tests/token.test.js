/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, messages, reload } from "./fixture.js";
import { say, settled } from "./harness.js";

const TOKEN = "a-token-for-the-tests-of-the-page";
const { server, visit } = await fixture(TOKEN);

/**
 * @param {Page} page
 * @param {string} token
 */
async function signIn(page, token) {
  await page.getByLabel("Token", { exact: true }).fill(token);
  await page.keyboard.press("Enter");
}

test("the page asks for the token, and keeps it out of every address", async (t) => {
  const { page } = await visit(t);
  /** @type {string[]} */
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await signIn(page, "wrong");
  await page.getByText("That token was not accepted.").waitFor();
  await signIn(page, TOKEN);
  await settled(page);
  await say(page, "I like dogs.");
  await reload(page);
  assert.match(await page.locator("#beliefs").innerText(), /You like dogs/);
  assert.ok(![...addresses, page.url()].join().includes(TOKEN));
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("dialog", { name: "This server needs a token" }).waitFor();
});

test("a player's token opens just the chat, as that player", async (t) => {
  const { token } = await server.call("token", { player: "mira", game: "watch" });
  const { page } = await visit(t, { player: "somebody else" });
  await signIn(page, token);
  await settled(page);
  await say(page, "Hello.");
  await reload(page);
  assert.deepEqual(await messages(page, "mine"), ["Hello."]);
  assert.equal(await page.getByRole("button", { name: "We hold the fort." }).count(), 1);
  assert.equal(await page.getByLabel("Player").inputValue(), "mira");
  assert.equal(await page.getByLabel("Player").isEditable(), false);
  assert.equal(await page.locator("#mind").isVisible(), false);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a line that meets a stale token is sent once a good one is given", async (t) => {
  const { page, pair } = await visit(t);
  await signIn(page, TOKEN);
  await settled(page);
  await page.evaluate(() => sessionStorage.setItem("listener:1:token", "stale"));
  await say(page, "I like dogs.");
  await page.getByRole("button", { name: "Enter a token" }).click();
  await signIn(page, TOKEN);
  await page.locator(".reply").waitFor();
  assert.equal((await server.call("history", pair)).turns[0].text, "I like dogs.");
});
