// Drives the page in headless Chromium, as a visitor would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBrowser } from "../../../bindings/js/test/browser.js";

const browser = await openBrowser(new URL("..", import.meta.url));
after(() => browser.close());

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function onPage(name, body, options) {
  const whenLoaded = async (page, errors) => {
    await page.waitForSelector(".ground[data-cell]");
    await body(page, errors);
  };
  test(name, () => browser.visit("/index.html", whenLoaded, options));
}

async function pixelOf(page, selector) {
  const { x, y, width, height } = await page
    .locator(Array.isArray(selector) ? `[data-cell="${selector}"]` : selector)
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, ...cells) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await pixelOf(page, cell);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Each frame is where the fingers are. */
async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of frames.entries()) {
    const type = fingers.length > (frames[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const status = (page) => page.textContent("#status");
const notice = (page) => page.textContent("#notice");
const view = (page, name) => page.check(`[name=view][value=${name}]`);
const cells = (page, kind) => page.$$eval(`[data-cell].${kind}`, (all) => all.map(({ dataset }) => dataset.cell));
const picture = (page) => page.innerHTML("#board");
const line = (page) => page.$eval("#line", ({ points }) => Array.from(points, ({ x, y }) => ({ x, y })));
const placesOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map(({ transform }) => transform.baseVal[0].matrix).map(({ e, f }) => ({ x: e, y: f })),
  );
const marker = async (page, end) => (await placesOf(page, `#${end}`))[0];
const steps = (page, count) =>
  page.$eval("#step", (button, count) => Array.from({ length: count }, () => button.click()), count);
const column = (x, from, to) => Array.from({ length: to - from + 1 }, (_, index) => `${x},${from + index}`);

async function searchToTheEnd(page) {
  await page.clock.install();
  await view(page, "search");
  await page.click("#play");
  while ((await page.textContent("#play")) === "Pause") await page.clock.runFor(2000);
}

onPage("a reload, or the address in another browser, gives the same scene", async (page) => {
  await page.selectOption("#rule", "hex-odd-rows");
  await page.check("#smooth");
  await drag(page, [1, 1], [5, 1]);
  await drag(page, "#goal", [20, 14]);
  const before = [await picture(page), await status(page)];
  async function isTheSame(other) {
    await other.waitForSelector('.wall[data-cell="3,1"]');
    assert.deepEqual([await picture(other), await status(other), await other.isChecked("#smooth")], [...before, true]);
  }
  await page.reload();
  await isTheSame(page);
  await browser.visit(page.url(), isTheSame);
});

onPage("a broken or oversized link gives a message and the demo map, and its text stays text", async (page) => {
  const demo = await picture(page);
  await page.click("#clear");
  const [address, link] = page.url().split("#");
  for (const [broken, reason] of [
    [link.replace("rule=8", "rule=<img src=x>"), 'its rule cannot be "<img src=x>"'],
    [link.replace("rule=8", "rule=constructor"), "its rule cannot be"],
    [link.replace("384g", "385g"), "its map cannot be"],
    [link.replace("384g", "99999999999g"), "its map cannot be"],
    [link.replace("start=3,8", "start=24,8"), "its start cannot be"],
    [link.replace("radius=0.4", "radius=NaN"), "its radius cannot be"],
    [link.slice(0, 30), "it has no map"],
    [link + "g".repeat(100_000), "it is too long"],
  ]) {
    await page.goto(`${address}#${link}`);
    await page.waitForSelector("[data-cell].wall", { state: "detached" });
    await page.goto(`${address}#${broken}`);
    await page.getByText(`This link is broken: ${reason}`).waitFor();
    assert.deepEqual([await picture(page), await page.locator("img").count()], [demo, 0]);
  }
});

onPage("a stroke from the end of a wall makes it longer, and a quick one leaves no hole", async (page) => {
  await page.click("#clear");
  await drag(page, [12, 0], [12, 6]);
  await drag(page, [12, 6], [12, 15]);
  assert.deepEqual(await cells(page, "wall"), column(12, 0, 15));
  assert.match(await status(page), /no path/);
  await page.check("[value=ground]");
  await drag(page, [12, 7]);
  assert.match(await status(page), /^Cost/);
});

onPage("Clear, a stroke and a moved marker can each be undone", async (page) => {
  assert.ok(await page.isDisabled("#undo"));
  const pictures = [];
  for (const change of [
    () => drag(page, [1, 1], [5, 1]),
    () => drag(page, "#start", [0, 15]),
    () => page.click("#clear"),
  ]) {
    pictures.push(await picture(page));
    await change();
    assert.notEqual(await picture(page), pictures.at(-1));
  }
  for (const undo of [() => page.click("#undo"), () => press(page, "Control+z"), () => page.click("#undo")]) {
    await undo();
    assert.equal(await picture(page), pictures.pop());
  }
});

onPage("a marker stays off a wall, and steps aside for one, each with a word", async (page) => {
  await drag(page, "#start", [6, 8], [7, 8]);
  assert.deepEqual(
    [await marker(page, "start"), await notice(page)],
    [{ x: 6, y: 8 }, "The start cannot stand on a wall, so it stayed off it."],
  );
  await page.click("#clear");
  await drag(page, [21, 0], [21, 15]);
  assert.deepEqual(
    [await cells(page, "wall"), await notice(page)],
    [column(21, 0, 15), "The goal stepped aside for the wall."],
  );
  const { x, y } = await marker(page, "goal");
  assert.deepEqual([Math.abs(x - 21), y], [1, 5]);
});

onPage("the search marks the cell that it closes next, and shows numbers that add up", async (page) => {
  await view(page, "search");
  for (let round = 0; round < 5; round++) {
    const [next, closed] = [await cells(page, "next"), await cells(page, "closed")];
    await page.click("#step");
    assert.deepEqual((await cells(page, "closed")).sort(), [...closed, ...next].sort());
    assert.equal(next.length, 1);
  }
  await steps(page, 60);
  const numbers = await page.$$eval("#numbers g", (all) =>
    all.map(({ children }) => Array.from(children, (text) => text.textContent)),
  );
  assert.equal(numbers.length, (await cells(page, "open")).length + 65);
  for (const [f, g, h] of numbers) assert.ok(Math.abs(f - g - h) < 1e-9 && f > 0, `${f} = ${g} + ${h}`);
  assert.ok((await page.locator("#numbers text").last().boundingBox()).height >= 8);
});

onPage("a click on a searched cell gives its numbers, and painting elsewhere keeps the search", async (page) => {
  await view(page, "search");
  await steps(page, 3);
  const [walls, before] = [await cells(page, "wall"), await status(page)];
  await drag(page, [3, 7]);
  assert.equal(await notice(page), "Cell 3, 7 is open: f 19.8 = g 1 + h 18.8.");
  assert.deepEqual([await cells(page, "wall"), await status(page)], [walls, before]);
  await drag(page, [0, 0]);
  assert.deepEqual([await cells(page, "wall"), await status(page)], [["0,0", ...walls], before]);
});

onPage("a step past the end changes nothing, and one can step back", async (page) => {
  await drag(page, "#goal", [9, 8]);
  await searchToTheEnd(page);
  const [end, closed] = [await picture(page), (await cells(page, "closed")).length];
  await page.click("#step");
  assert.equal(await picture(page), end);
  await page.click("#back");
  assert.deepEqual([(await cells(page, "closed")).length, await line(page)], [closed - 1, []]);
  await page.click("#step");
  assert.equal(await picture(page), end);
  await page.check("#blind");
  await steps(page, 120);
  assert.ok((await cells(page, "closed")).length > closed);
});

onPage("with a sealed goal, the page says why there is no search", async (page) => {
  await drag(page, [17, 9], [17, 15]);
  await view(page, "search");
  await page.click("#step");
  assert.match(await status(page), /no path.*need not search/);
});

onPage("Smooth and the search give one cost, and the reason for the other", async (page) => {
  await drag(page, "#goal", [10, 2]);
  await page.check("#smooth");
  const [, bySteps, smoothed] = (await status(page)).match(
    /^Cost (\S+) by steps. Smoothed, it costs (\S+), as straight lines/,
  );
  assert.ok(Number(smoothed) < Number(bySteps));
  await searchToTheEnd(page);
  assert.ok((await status(page)).startsWith(`Cost ${bySteps} by steps.`));
});

onPage("the keyboard reaches the board, paints and moves the markers", async (page) => {
  await page.click("#clear");
  await page.reload();
  await page.waitForSelector(".ground[data-cell]");
  await press(page, "Tab", "Tab");
  assert.ok(await page.isVisible("#cursor"));
  await press(page, "ArrowRight", "Space", "ArrowRight", "Shift+ArrowDown", "ArrowDown", "s", "ArrowLeft", "g");
  assert.deepEqual(await cells(page, "wall"), ["4,8", "5,8", "5,9"]);
  assert.deepEqual(
    [await marker(page, "start"), await marker(page, "goal")],
    [
      { x: 5, y: 10 },
      { x: 4, y: 10 },
    ],
  );
  assert.match(page.url(), /start=5,10&goal=4,10/);
});

onPage(
  "on a phone, a finger beside a marker moves it, and a pinch zooms; neither paints",
  async (page) => {
    const walls = await cells(page, "wall");
    const near = await pixelOf(page, "#start");
    await touch(
      page,
      [{ x: near.x + 12, y: near.y + 12 }],
      [await pixelOf(page, [2, 12])],
      [await pixelOf(page, [2, 14])],
    );
    assert.deepEqual(await marker(page, "start"), { x: 2, y: 14 });

    const width = async () => (await page.locator('[data-cell="12,8"]').boundingBox()).width;
    const [before, { x, y }] = [await width(), await pixelOf(page, [12, 8])];
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch(page, [{ x: x - 10, y }], [{ x: x - 30, y }], apart(30), apart(60), apart(90));
    assert.ok(Math.abs((await width()) / before - 3) < 0.1);
    assert.ok(Math.abs((await pixelOf(page, [12, 8])).x - x) < 3);
    assert.deepEqual(await cells(page, "wall"), walls);
    await page.tap("#fit");
    assert.equal(await width(), before);
    await touch(page, [await pixelOf(page, [12, 0])], [await pixelOf(page, [12, 2])]);
    assert.equal((await cells(page, "wall")).length, walls.length + 3);
  },
  PHONE,
);

onPage(
  "on a phone, upright or sideways, the whole map and the longest messages are in sight",
  async (page) => {
    await drag(page, [17, 9], [17, 15]);
    await view(page, "search");
    await drag(page, "#start", [7, 8]);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [667, 375],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const cutOff = await page.$$eval("[data-cell], output", (all) =>
        all
          .filter((element) => {
            const [box, frame] = [element, element.parentElement].map((each) => each.getBoundingClientRect());
            return (
              box.left < 0 ||
              box.top < 0 ||
              box.right > innerWidth ||
              box.bottom > Math.min(innerHeight, frame.bottom + 1)
            );
          })
          .map((element) => element.id || element.dataset.cell),
      );
      assert.deepEqual([width, cutOff, await page.evaluate("innerWidth")], [width, [], width]);
    }
  },
  PHONE,
);

onPage("each rule has a line that explains it, and steps between cells that are drawn side by side", async (page) => {
  const meanings = new Set();
  for (const rule of await page.$$eval("option", (options) => options.map(({ value }) => value))) {
    await page.selectOption("#rule", rule);
    const path = await line(page);
    const longest = Math.max(
      ...path.slice(1).map(({ x, y }, index) => Math.hypot(x - path[index].x, y - path[index].y)),
    );
    assert.ok(Math.abs(longest - (rule.includes("8") ? Math.SQRT2 : 1)) < 1e-3, rule);
    await drag(page, [22, meanings.size]);
    assert.ok((await cells(page, "wall")).includes(`22,${meanings.size}`), rule);
    meanings.add(await page.innerText("#rule-meaning"));
  }
  assert.equal(meanings.size, 8);
});

onPage("each colour of the map is in the legend", async (page) => {
  for (const name of ["path", "search", "crowd"]) {
    await view(page, name);
    if (name === "search") await steps(page, 2);
    const colours = (selector) =>
      page.$$eval(selector, (all) =>
        all.filter((each) => each.checkVisibility()).map((each) => getComputedStyle(each).getPropertyValue("--colour")),
      );
    const legend = await colours("#legend i");
    assert.deepEqual(
      (await colours("[data-cell], circle")).filter((colour) => !legend.includes(colour)),
      [],
    );
  }
});

/** How close any of the places comes to any of the walls. */
function clearance(places, walls) {
  const gap = (a, b) => Math.max(Math.abs(a - b) - 0.5, 0);
  const cells = walls.map((cell) => cell.split(","));
  return Math.min(
    ...places.flatMap(({ x, y }) => cells.map(([wallX, wallY]) => Math.hypot(gap(x, wallX), gap(y, wallY)))),
  );
}

onPage("a route keeps its radius from the walls", async (page) => {
  await view(page, "route");
  for (const radius of [0, 0.25, 0.5]) {
    await page.fill("#radius", String(radius));
    const places = await page.$eval("#line", (route) =>
      Array.from({ length: 1000 }, (_, i) => route.getPointAtLength((route.getTotalLength() * i) / 1000)).map(
        ({ x, y }) => ({ x, y }),
      ),
    );
    const gap = clearance(places, await cells(page, "wall"));
    assert.ok(gap > radius - 0.01 && gap < radius + 0.05, `${gap} for ${radius}`);
  }
  await page.selectOption("#rule", "hex-odd-rows");
  assert.match(await status(page), /need square cells/);
});

async function unitsAtRest(page, count) {
  await page.clock.runFor(500);
  for (let round = 0; round < 30 && !(await status(page)).startsWith("0 under way"); round++)
    await page.clock.runFor(2000);
  assert.equal(await status(page), `0 under way, ${count} arrived.`);
  return placesOf(page, "#units circle");
}

onPage("the crowd goes where it is sent, round a wall that is painted in its way", async (page) => {
  await page.clock.install();
  await page.click("#clear");
  await view(page, "crowd");
  await drag(page, [19, 8]);
  await drag(page, [13, 0], [13, 11]);
  const units = await unitsAtRest(page, 40);
  assert.ok(units.every(({ x, y }) => Math.hypot(x - 19, y - 8) < 4));
  assert.deepEqual(await cells(page, "wall"), column(13, 0, 11));
  await page.selectOption("#rule", "hex-odd-rows");
  assert.ok((await unitsAtRest(page, 40)).every(({ x }) => x > 13.5));
});

onPage("two groups change places, and the address remembers the second", async (page) => {
  await page.clock.install();
  await view(page, "crowd");
  await page.check("#oncoming");
  await page.reload();
  await page.waitForSelector("#units .to-start");
  await unitsAtRest(page, 80);
  assert.ok((await placesOf(page, "#units .to-goal")).every(({ x }) => x > 17));
  assert.ok((await placesOf(page, "#units .to-start")).every(({ x }) => x < 7));
});

onPage("a missing module is named on the page", async (page, errors) => {
  await page.route("**/astar.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await page.getByText("astar.wasm could not be loaded").waitFor();
  errors.length = 0;
});
