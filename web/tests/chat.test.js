import assert from "node:assert/strict";
import { test } from "node:test";
import { DRAGON, WOLF, card, fixture, messages, reload } from "./fixture.js";
import { PHONE, press, say, settled } from "./harness.js";

const { server, visit } = await fixture();

test("the hints lead a newcomer to a reminding in the default game", async (t) => {
  const { page } = await visit(t, { game: "" });
  for (const hint of ["Hello.", WOLF, "Start a new conversation", DRAGON]) await press(page, hint);
  assert.equal((await messages(page, "theirs")).at(-1), "Did the queen build a fence?");
  assert.equal(await page.getByRole("status").textContent(), "Wub: Did the queen build a fence?");
  assert.equal(await page.locator("#hint").isVisible(), false);
});

test("a reload brings back the conversations, the end of the last, and the draft", async (t) => {
  const { page } = await visit(t);
  await say(page, "I like dogs.");
  await press(page, "New conversation");
  await say(page, "What do I like?");
  await say(page, "/new");
  await page.getByLabel("Your line").fill("half a tho");
  await reload(page);
  assert.deepEqual(await messages(page, "mine"), ["I like dogs.", "What do I like?"]);
  assert.equal((await messages(page, "theirs"))[1], "You like dogs.");
  assert.deepEqual(await page.locator(".rule").allTextContents(), [
    "Conversation 1",
    "Conversation 2",
    "New conversation. wub still remembers.",
  ]);
  assert.equal(await page.getByLabel("Your line").inputValue(), "half a tho");
});

test("options are buttons that outlast a reload and work by keyboard", async (t) => {
  const { page } = await visit(t, { game: "watch" });
  await page.keyboard.type("hello\n");
  await settled(page);
  await reload(page);
  assert.equal(await page.getByRole("group", { name: "Options" }).getByRole("button").count(), 3);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.deepEqual(await messages(page, "mine"), ["hello", "We get everyone out alive."]);
  assert.equal(await card(page, "Flow").locator(".state").textContent(), "deathbed");
  assert.equal(await page.locator(":focus").getAttribute("id"), "line");
});

test("each game, character and player has its own talk, and word gets round", async (t) => {
  const { page, pair } = await visit(t);
  await say(page, "I like dogs.");
  await page.getByLabel("Game").selectOption("inn");
  await page.getByRole("heading", { name: "Hester", exact: true }).waitFor();
  await settled(page);
  assert.deepEqual(await messages(page, "mine"), []);
  await page.getByRole("combobox", { name: "Character" }).selectOption("pym");
  await settled(page);
  await say(page, "I own a bicycle.");
  await say(page, "/talk Hester");
  assert.match(await card(page, "Beliefs").innerText(), /You own a bicycle\.\s+Passed on by Miss Pym/);
  await page.getByLabel("Player").fill(`${pair.player}'s twin`);
  await page.keyboard.press("Enter");
  await reload(page);
  assert.equal(await page.getByLabel("Player").inputValue(), `${pair.player}'s twin`);
  assert.match(await card(page, "Beliefs").innerText(), /Hester has learned nothing/);
});

test("markup from a player shows as text everywhere", async (t) => {
  const name = '<u id="typed">&amp;</u>';
  const line =
    'My name is <em>Bo</em>. <img id="typed" src="x" onerror="document.title=1"><script>document.title=1</script>';
  const { page, pair } = await visit(t, { npc: name, player: name });
  await server.call("observe", { ...pair, speaker: name, text: `Tom wrote "${name}".` });
  await say(page, `${line} I like dogs.`);
  for (const step of [async () => {}, reload]) {
    await step(page);
    assert.deepEqual(await messages(page, "mine"), [`${line} I like dogs.`]);
    assert.equal(await card(page, "Understood").locator("q").textContent(), `${line} I like dogs.`);
    assert.equal(await page.locator(".witnessed").textContent(), `Overheard from ${name}: Tom wrote "${name}".`);
    assert.equal(await page.locator("#mind-title").textContent(), `${name}'s mind`);
    assert.equal(await page.title(), `${name} · Listener`);
  }
  await page.getByRole("button", { name: "Forget: You like dogs." }).click();
  assert.equal(await page.getByRole("dialog").locator("blockquote").textContent(), `${line} I like dogs.`);
  assert.equal(await page.locator("body :is(#typed, u, em, script)").count(), 0);
});

test("a line whose answer is lost outlasts a reload, and is applied once", async (t) => {
  const { page, pair } = await visit(t);
  await page.route("**/v1/say", (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await say(page, "I like dogs.");
  assert.equal(await page.getByRole("alert").textContent(), "The server cannot be reached.");
  assert.deepEqual(await messages(page, "mine"), ["I like dogs."]);
  await press(page, "Edit");
  assert.equal(await page.getByLabel("Your line").inputValue(), "I like dogs.");
  await press(page, "Send");
  await reload(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.deepEqual(await messages(page, "mine"), ["I like dogs."]);
  assert.equal((await server.call("history", pair)).turns.length, 1);
});

test("lines typed offline are sent in order when the connection returns", async (t) => {
  const { page } = await visit(t);
  await page.context().setOffline(true);
  await say(page, "I like dogs.");
  await say(page, "What do I like?");
  assert.equal(await page.getByRole("button", { name: "Send again" }).count(), 2);
  await page.context().setOffline(false);
  await page.getByRole("log").getByText("You like dogs.", { exact: true }).waitFor();
  assert.deepEqual(await messages(page, "mine"), ["I like dogs.", "What do I like?"]);
});

test("a slow reply shows that the character is thinking, and stays with its own player", async (t) => {
  const { page, pair } = await visit(t);
  const held = new Promise((resolve) => page.route("**/v1/say", resolve, { times: 1 }));
  await page.keyboard.type("I like dogs.\n");
  await page.getByText("wub is thinking").waitFor({ state: "attached" });
  await page.getByLabel("Player").fill(`${pair.player}'s twin`);
  await page.keyboard.press("Enter");
  await settled(page);
  await Promise.all([page.waitForResponse("**/v1/why"), held.then((route) => route.continue())]);
  assert.deepEqual(await messages(page, "mine"), []);
  assert.equal((await server.call("history", pair)).turns[0].text, "I like dogs.");
});

test("a refused line goes back in the box, with the server's reason", async (t) => {
  const { page } = await visit(t);
  const line = "word ".repeat(4000).trim();
  await say(page, line);
  assert.match(await page.getByRole("alert").innerText(), /16,?000/);
  assert.equal(await page.getByLabel("Your line").inputValue(), line);
  assert.deepEqual(await messages(page, "mine"), []);
});

test("a long history shows its end, and the rest on request", async (t) => {
  const { page, pair } = await visit(t);
  for (let turn = 0; turn <= 100; turn++) await server.call("say", { ...pair, text: `${turn}` });
  await reload(page);
  assert.equal((await messages(page, "mine"))[0], "1");
  assert.ok(await page.getByRole("log").evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight < 2));
  await press(page, "Show earlier lines");
  assert.equal((await messages(page, "mine"))[0], "0");
});

test("a phone shows the chat or the mind, and nothing is wider than it", async (t) => {
  const { page } = await visit(t, {}, PHONE);
  const overflowing = () =>
    page
      .locator("html, #transcript, #mind")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id));
  for (const line of ["a".repeat(300), "/new", WOLF, "/new", DRAGON]) await say(page, line);
  assert.deepEqual(await overflowing(), []);
  assert.equal(await page.locator("#mind").isVisible(), false);
  await press(page, "Reminded");
  await page.getByRole("img", { name: "The mapping" }).waitFor();
  assert.deepEqual(await overflowing(), []);
  assert.equal(await page.getByRole("log").isVisible(), false);
  await press(page, "Switch");
  assert.equal(await page.getByLabel("Game").isVisible(), true);
});
