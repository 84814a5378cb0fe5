import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DRAGON, WOLF, card, fixture, reload } from "./fixture.js";
import { press, say, settled } from "./harness.js";

const { server, visit } = await fixture();

test("a reminding is drawn, and can be looked at again after the next line", async (t) => {
  const { page } = await visit(t);
  for (const line of [WOLF, "/new", DRAGON]) await say(page, line);
  const drawn = async () => [
    await page.locator(".mapping .then").allTextContents(),
    await page.locator(".mapping .now").allTextContents(),
  ];
  const expected = [
    ["wolf", "farmer", "hungry(wolf)", "attack(wolf, farmer)", "cause(hungry, attack)", "build(farmer, fence)"],
    ["dragon", "queen", "hungry(dragon)", "attack(dragon, queen)", "cause(hungry, attack)", "build(queen, fence?)"],
  ];
  assert.deepEqual(await drawn(), expected);
  assert.equal(await page.locator(".mapping .link").count(), 6);
  assert.match(await card(page, "Understood").innerText(), /\(attack\.v \(a dragon\.n\) \(the queen\.n\)\)/);
  await say(page, "Who built a fence?");
  assert.match(await card(page, "Why this reply").innerText(), /The farmer built a fence\.\s+told in turn \d+/);
  await press(page, "Reminded");
  assert.deepEqual(await drawn(), expected);
});

test("beliefs show their sources, and one is forgotten only once that is confirmed", async (t) => {
  const { page, pair } = await visit(t);
  await server.call("observe", { ...pair, text: "The gate is open." });
  for (const line of ["I stole a ruby.", "I like dogs.", "I do not like dogs anymore."]) await say(page, line);
  const beliefs = await card(page, "Beliefs").innerText();
  assert.match(beliefs, /The gate is open\.\s+Seen/);
  assert.match(beliefs, /You like dogs\.\s+You said · turn \d+ · no longer held/);
  const forget = page.getByRole("button", { name: "Forget: You stole a ruby." });
  await forget.press("Enter");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.match(JSON.stringify(await server.call("history", pair)), /ruby/);
  await forget.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("Forgotten.").waitFor();
  assert.doesNotMatch(await page.content(), /ruby/);
  assert.doesNotMatch(JSON.stringify(await server.call("history", pair)), /ruby/);
  assert.match(await card(page, "Beliefs").innerText(), /The gate is open/);
});

test("emotion and the flow outlast a reload", async (t) => {
  const { page } = await visit(t, { game: "trader" });
  for (const line of ["I am so happy!", "The door is red.", "I am so scared."]) await say(page, line);
  await reload(page);
  assert.match((await page.locator(".chart").getAttribute("aria-label")) ?? "", /joy;.*neutral;.*fear$/);
  const [happy, plain, scared] = await page
    .locator(".chart circle")
    .evaluateAll((points) => points.map((point) => point.getBoundingClientRect().top));
  assert.ok(happy < plain && plain < scared);
  await page.getByText("Facts", { exact: true }).click();
  assert.match(await card(page, "Flow").innerText(), /small_talk[^]*Make your crates last[^]*crates\s+40/);
});

test("axe finds no fault, in light or dark", async (t) => {
  const { page } = await visit(t, { game: "trader" });
  await page.evaluate(axe.source);
  const faults = async () => {
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  };
  assert.deepEqual(await faults(), []);
  for (const line of [WOLF, "/new", DRAGON]) await say(page, line);
  await page.route("**/v1/say", (route) => route.abort());
  await say(page, "Yes.");
  assert.deepEqual(await faults(), []);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await faults(), []);
});
