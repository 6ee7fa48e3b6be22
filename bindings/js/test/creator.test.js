// Creator itself does not run here. This stand-in has the calls of its TiledMap, whose types package.test.js checks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fromCreator, Library } from "astar-grid";
import { at, BUILDS, text } from "./builds.js";

const astar = new Library(BUILDS.simd());
const [ORTHO, HEX, ISO] = [0, 1, 2];
const PROPERTIES = { 2: { Collidable: "True" }, 3: { Cost: 5 }, 4: { collidable: false }, 5: { cost: 0.5 } };

/** Layers of 3 by 2 tiles, each of 40 by 20. */
function tiledMap(layers, { orientation = ORTHO, axis = null, index = null, offsets = {}, anchor = at(0, 0) } = {}) {
  return {
    getMapOrientation: () => orientation,
    getTileSize: () => ({ width: 40, height: 20 }),
    getPropertiesForGID: (gid) => PROPERTIES[gid],
    getLayers: () =>
      Object.entries(layers).map(([name, gids]) => ({
        getLayerName: () => name,
        getLayerSize: () => ({ width: 3, height: 2 }),
        getTileGIDAt: (x, y) => gids[3 * y + x],
        leftDownToCenterX: anchor.x,
        leftDownToCenterY: anchor.y,
      })),
    _mapInfo: {
      getStaggerAxis: () => axis,
      getStaggerIndex: () => index,
      getHexSideLength: () => 10,
      getLayers: () => Object.keys(layers).map((name) => ({ name, offset: offsets[name] ?? at(0, 0) })),
    },
  };
}

const ground = [1, 1, 1, 1, 1, 1];
const cells = (map, options) => fromCreator(astar, map, options).grid.getCells().join("");

test("Creator: tiles give walls and costs", () => {
  const map = tiledMap({ ground: [1, 3, 3, 1, 1, 1], things: [1, 0, 0x10000002, 3, 4, 0] });
  assert.equal(cells(map), "150511");
  assert.equal(cells(map, { walls: "things" }), "050511");
  assert.equal(cells(map, { layers: ["ground"] }), "155111");
  assert.equal(
    cells(tiledMap({ ground, shifted: [2, 0, 0, 0, 0, 0] }, { offsets: { shifted: at(40, 20) } })),
    "111101",
  );
});

test("Creator: a fault of the map is named", () => {
  assert.throws(() => cells(tiledMap({ ground }), { walls: "wall" }), /no tile layer "wall", only "ground"/);
  assert.throws(() => cells(tiledMap({ ground }), { wall: "ground" }), /no option wall/);
  assert.throws(() => cells(tiledMap({ odd: [0, 5, 0, 0, 0, 0] })), /at 1, 0 in the layer "odd" has cost 0.5/);
  assert.throws(() => cells(tiledMap({ ground }, { orientation: null })), /staggered/);
  assert.throws(() => cells(null), /expected a TiledMap/);
});

test("Creator: centres lie half a tile from what getPositionAt gives, less the anchor", () => {
  for (const [shape, centres] of [
    [{ anchor: at(60, 20) }, "-40,10 0,-10"],
    [{ orientation: ISO }, "40,40 40,20"],
    [{ orientation: HEX, axis: 1, index: 0 }, "20,25 80,10"],
    [{ orientation: HEX, axis: 1, index: 1 }, "20,25 40,10"],
    [{ orientation: HEX, axis: 0, index: 0 }, "20,30 45,0"],
    [{ orientation: HEX, axis: 0, index: 1 }, "20,30 45,20"],
  ]) {
    const tiles = fromCreator(astar, tiledMap({ ground }, shape));
    const places = [at(0, 0), at(1, 1)].map((cell) => tiles.centerOf(cell));
    assert.equal(text(places), centres);
    assert.equal(text(places.map((place) => tiles.cellAt(place))), "0,0 1,1");
  }
});
