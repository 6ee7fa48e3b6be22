// Drives the page in headless Chromium: the one on the PATH, or the one that CHROMIUM names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const server = createServer(({ url }, response) =>
  readFile(new URL(`../${basename(url)}`, import.meta.url)).then(
    (body) => response.writeHead(200, { "content-type": TYPES[extname(url)] }).end(body),
    () => response.writeHead(404).end(),
  ),
).listen(0, "127.0.0.1");
await once(server, "listening");
const address = `http://127.0.0.1:${server.address().port}/index.html`;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});

function onPage(name, body) {
  test(name, async () => {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => ["error", "assert"].includes(message.type()) && errors.push(message.text()));
    await page.goto(address);
    await page.waitForSelector("polygon");
    await body(page);
    await page.close();
    assert.deepEqual(errors, []);
  });
}

async function drag(page, ...cells) {
  for (const [index, [x, y]] of cells.entries()) {
    const box = await page.locator(`[data-x="${x}"][data-y="${y}"]`).boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const status = (page) => page.textContent("#status");
const count = (page, kind) => page.locator(`polygon.${kind}`).count();
const pathOf = (page) => page.$eval("#path", (line) => Array.from(line.points, ({ x, y }) => [x, y]));

onPage("the manual's code runs", async (page) => {
  const manual = await readFile(new URL("../../../docs/web.md", import.meta.url), "utf8");
  const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]).join("");
  assert.ok(code);
  await page.addScriptTag({ type: "module", content: `${code}; window.finished = true;` });
  await page.waitForFunction("window.finished");
});

onPage("a quick stroke paints a whole wall or swamp, and a second one erases", async (page) => {
  await page.click("#clear");
  await page.selectOption("#rule", "MOVES_4");
  assert.equal(await status(page), "Cost 28");
  await drag(page, [15, 0], [15, 17]);
  assert.deepEqual([await count(page, "wall"), await pathOf(page)], [18, []]);
  assert.match(await status(page), /no path/);
  await drag(page, [15, 10]);
  assert.equal(await status(page), "Cost 30");
  await page.check("[value=swamp]");
  await drag(page, [15, 0], [15, 17]);
  assert.equal(await status(page), "Cost 32");
});

onPage("the ends can be dragged, but not onto a wall", async (page) => {
  await drag(page, [3, 9], [9, 9]);
  await drag(page, [28, 6], [8, 12]);
  assert.deepEqual([await status(page), (await pathOf(page)).join(" ")], ["Cost 3", "8,9 8,10 8,11 8,12"]);
});

onPage("under every rule, each step joins cells that are drawn side by side", async (page) => {
  const costs = new Set();
  for (const rule of await page.$$eval("option", (options) => options.map(({ value }) => value))) {
    await page.selectOption("#rule", rule);
    const path = await pathOf(page);
    const steps = path.slice(1).map(([x, y], index) => Math.hypot(x - path[index][0], y - path[index][1]));
    const longest = (rule.includes("STAGGERED") ? Math.SQRT1_2 : 1) * (rule.includes("8") ? Math.SQRT2 : 1);
    assert.ok(Math.abs(Math.max(...steps) - longest) < 1e-3, rule);
    costs.add(await status(page));
  }
  assert.ok(costs.size >= 5);
});

onPage("stepping shows the lists, and playing ends on the same cost", async (page) => {
  await page.clock.install();
  await drag(page, [28, 6], [11, 15]);
  const cost = await status(page);
  await page.click("#step");
  assert.equal(await status(page), "Searching: 1 closed, 8 open");
  assert.deepEqual([await count(page, "closed"), await count(page, "open"), await pathOf(page)], [1, 8, []]);
  async function closedAtTheEnd() {
    await page.click("#play");
    await page.clock.runFor(30_000);
    assert.ok((await status(page)).startsWith(`${cost}:`));
    return count(page, "closed");
  }
  const guided = await closedAtTheEnd();
  await page.check("#blind");
  assert.ok((await closedAtTheEnd()) > guided);
  await drag(page, [0, 0]);
  assert.deepEqual([await status(page), await count(page, "closed")], [cost, 0]);
});

test("a missing astar.wasm is named on the page", async () => {
  const page = await browser.newPage();
  await page.route("**/astar.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(address);
  await page.getByText("astar.wasm could not be loaded").waitFor();
});

after(async () => {
  await browser.close();
  server.close();
});
