// Runs in the browser, beside the real Phaser.
import { fromPhaser, load } from "../dist/esm/web.js";

const [WIDTH, HEIGHT] = [6, 5];
const property = (name, value) => [{ name, value }];
const astar = await load();
const scene = await new Promise((resolve) => {
  const config = { type: Phaser.CANVAS, width: 400, height: 300, banner: false, audio: { noAudio: true } };
  new Phaser.Game({
    ...config,
    scene: {
      create() {
        resolve(this);
      },
    },
  });
});
scene.textures.createCanvas("tiles", 160, 24);

/** Tile 1 is plain, 2 collides by its property, 3 costs 5, and 4 is left for setCollision. */
export function tilemap(shape, things = []) {
  const layer = (name, tileAt) => {
    const data = Array.from({ length: WIDTH * HEIGHT }, (_, index) => tileAt(index));
    return { name, type: "tilelayer", width: WIDTH, height: HEIGHT, x: 0, y: 0, opacity: 1, visible: true, data };
  };
  const size = { tilewidth: 40, tileheight: 24 };
  const tiles = [
    { id: 1, properties: property("collides", true) },
    { id: 2, properties: property("cost", 5) },
  ];
  const tilesets = [
    { name: "tiles", image: "tiles.png", firstgid: 1, imagewidth: 160, imageheight: 24, ...size, tiles },
  ];
  const layers = [layer("ground", () => 1), layer("things", (index) => things[index] ?? 0)];
  const data = { version: 1.1, width: WIDTH, height: HEIGHT, ...size, ...shape, tilesets, layers };
  scene.cache.tilemap.add("map", { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
  const map = scene.make.tilemap({ key: "map" });
  const tileset = map.addTilesetImage("tiles");
  for (const { name } of layers) map.createLayer(name, tileset, 30, 50).setScale(2, 1.5);
  return map;
}

export function cellsAsTilesChange() {
  const map = tilemap({ orientation: "orthogonal" }, [1, 0x80000002, 3, 4]);
  const firstRow = (tiles) => tiles.grid.getCells({ width: WIDTH, height: 1 }).join("");
  const rows = [{}, { walls: "things" }].map((options) => firstRow(fromPhaser(astar, map, options)));
  map.setCollision(4, true, true, "things");
  const tiles = fromPhaser(astar, map);
  rows.push(firstRow(tiles));
  map.removeTileAt(1, 0, true, true, "things");
  map.putTileAt(4, 5, 0, true, "things");
  for (const x of [1, 5]) tiles.refresh({ x, y: 0 });
  return [...rows, firstRow(tiles)];
}

/** Compares the grid with where Phaser draws each tile, and lists what differs. */
export function faultsOfLayout(shape, neighbourCount) {
  const map = tilemap(shape);
  const tiles = fromPhaser(astar, map);
  const ground = map.getLayer("ground");
  const drawn = ({ x, y }) => {
    const { pixelX, pixelY } = ground.data[y][x];
    return ground.tilemapLayer.getWorldTransformMatrix().transformPoint(pixelX + 20, pixelY + 12);
  };
  const same = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-6;
  const faults = [];
  for (const { x, y } of ground.data.flat()) {
    const cell = { x, y };
    if (!same(tiles.centerOf(cell), drawn(cell))) faults.push(`centre of ${x},${y}`);
    if (!same(tiles.cellAt(drawn(cell)), cell)) faults.push(`cell at ${x},${y}`);
    if (!/^(ortho|iso)/.test(shape.orientation)) continue;
    const corner = { x: x + 0.1, y: y + 0.9 };
    if (!same(tiles.vectorOf({ x: x + 0.5, y: y + 0.5 }), drawn(cell))) faults.push(`position of ${x},${y}`);
    if (!same(tiles.positionAt(tiles.vectorOf(corner)), corner)) faults.push(`corner of ${x},${y}`);
  }
  // A step must lead to a tile that touches this one: just before halfway lies the one, and just after it the other.
  for (const from of [
    { x: 2, y: 2 },
    { x: 3, y: 3 },
  ]) {
    const steps = tiles.grid.steps(from);
    if (steps.length !== neighbourCount) faults.push(`${steps.length} steps`);
    for (const to of steps) {
      const along = (share) => tiles.cellAt(new Phaser.Math.Vector2(drawn(from)).lerp(drawn(to), share));
      if (!same(along(0.49), from) || !same(along(0.51), to)) faults.push(`step to ${to.x},${to.y}`);
    }
  }
  return faults;
}
