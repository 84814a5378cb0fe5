// Makes docs/page.png from a real conversation.

import { join } from "node:path";
import { DRAGON, WOLF } from "./fixture.js";
import { ROOT, launch, newTab, say, serve, settled } from "./harness.js";

const server = await serve();
const browser = await launch();
try {
  const page = await newTab(browser, { viewport: { width: 1280, height: 988 } });
  await page.goto(server.url);
  await settled(page);
  for (const line of ["hi there", "I love your ship, it is wonderful!", WOLF, "i was so scared", "/new", DRAGON])
    await say(page, line);
  await page.screenshot({ path: join(ROOT, "docs/page.png") });
} finally {
  await browser.close();
  server.stop();
}
