import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { openBrowser } from "./browser.js";

const hexagons = ["x", "y"].flatMap((staggeraxis) =>
  ["odd", "even"].map((staggerindex) => ({ orientation: "hexagonal", staggeraxis, staggerindex, hexsidelength: 12 })),
);
const diamonds = ["odd", "even"].map((staggerindex) => ({ orientation: "staggered", staggeraxis: "y", staggerindex }));

describe("in Chromium", () => {
  let browser;
  before(async () => {
    browser = await openBrowser(new URL("..", import.meta.url));
  });
  after(() => browser.close());

  for (const phaser of ["phaser3", "phaser"]) {
    test(`${phaser}: tiles give walls and costs, and cells lie where they are drawn`, () =>
      browser.visit("/", async (page) => {
        await page.addScriptTag({ url: `/node_modules/${phaser}/dist/phaser.min.js` });
        const call = (name, ...values) =>
          page.evaluate(
            async ([name, values]) => (await import("/test/phaser-page.js"))[name](...values),
            [name, values],
          );
        assert.deepEqual(await call("cellsAsTilesChange"), ["105111", "005011", "105011", "115010"]);
        for (const shape of [{ orientation: "orthogonal" }, { orientation: "isometric" }, ...diamonds, ...hexagons]) {
          assert.deepEqual([shape, await call("faultsOfLayout", shape, hexagons.includes(shape) ? 6 : 4)], [shape, []]);
        }
      }));
  }
});
