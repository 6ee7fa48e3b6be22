// The page's state, and what each control does to it.
import * as abi from "./abi.js";
import { load } from "./astar.js";
import { Board } from "./board.js";

/** @typedef {import("./astar.js").Point} Point */

const SIZE = { width: 32, height: 18 };
/** @type {Record<string, number>} */
const COSTS = { ground: 1, swamp: 5, wall: 0 };
const PLAY_INTERVAL_MS = 30;
const DRAG_SAMPLE_PIXELS = 3;

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const library = await load(new URL("astar.wasm", import.meta.url)).catch((error) => {
  byId("status").textContent = `${error.message}. See docs/web.md for how to build it.`;
  throw error;
});

/** @type {string[]} */
const grounds = Array.from({ length: SIZE.width * SIZE.height }, (_, index) => {
  const [x, y] = [index % SIZE.width, Math.floor(index / SIZE.width)];
  if ((x === 9 && y > 3 && y < 16) || (x === 22 && y < 12) || (y === 4 && x > 5 && x < 9)) return "wall";
  return Math.hypot(x - 16, y - 9) < 4.3 ? "swamp" : "ground";
});
const ends = { start: { x: 3, y: 9 }, goal: { x: 28, y: 6 } };
/** @type {import("./astar.js").Grid} */
let grid;
/** @type {Board} */
let board;
/** @type {import("./astar.js").Search | null} */
let search = null;
let player = 0;

const cells = () => grounds.map((ground) => COSTS[ground]);
const pathFlags = () => (byId("smooth").checked ? abi.SMOOTH : 0);
const endAt = (/** @type {Point} */ { x, y }) =>
  /** @type {const} */ (["start", "goal"]).find((end) => ends[end].x === x && ends[end].y === y);

function draw() {
  const { status, cost, points } = search ? search.path() : grid.findPath(ends.start, ends.goal, pathFlags());
  const [open, closed] = search ? [search.open(), search.closed()] : [[], []];
  board.draw({ grounds, ...ends, path: points, open, closed });
  const answer = status === abi.OK ? `Cost ${Number(cost.toFixed(2))}` : library.message(status);
  byId("status").textContent =
    (status === abi.IN_PROGRESS ? "Searching" : answer) +
    (search ? `: ${closed.length} closed, ${open.length} open` : "");
}

function play(/** @type {boolean} */ playing) {
  clearInterval(player);
  player = playing ? setInterval(step, PLAY_INTERVAL_MS) : 0;
  byId("play").textContent = playing ? "Pause" : "Play";
}

function step() {
  if (search?.step(0) !== abi.IN_PROGRESS) {
    search?.free();
    search = grid.createSearch(ends.start, ends.goal, pathFlags() | (byId("blind").checked ? abi.BLIND : 0));
  }
  if (search.step() !== abi.IN_PROGRESS) play(false);
  draw();
}

function reset() {
  play(false);
  search?.free();
  search = null;
  draw();
}

function rebuild() {
  const rule = /** @type {keyof typeof abi} */ (byId("rule").value);
  grid?.free();
  grid = library.createGrid(SIZE, cells(), abi[rule]);
  board = new Board(byId("board"), SIZE, rule);
  reset();
}

/**
 * What a drag from this cell does to each cell that it meets.
 * @returns {(cell: Point) => void}
 */
function toolAt(/** @type {Point} */ first) {
  const indexOf = (/** @type {Point} */ { x, y }) => y * SIZE.width + x;
  const end = endAt(first);
  if (end) {
    return (cell) => {
      if (grounds[indexOf(cell)] !== "wall" && !endAt(cell)) ends[end] = cell;
    };
  }

  const brush = /** @type {HTMLInputElement} */ (document.querySelector("[name=brush]:checked")).value;
  const ground = grounds[indexOf(first)] === brush ? "ground" : brush;
  return (cell) => {
    if (ground === "wall" && endAt(cell)) return;
    grounds[indexOf(cell)] = ground;
    grid.setCells({ ...cell, width: 1, height: 1 }, [COSTS[ground]]);
  };
}

function drag(/** @type {PointerEvent} */ press) {
  const first = Board.cellAt(press);
  if (!first || press.button !== 0) return;
  const [use, surface] = [toolAt(first), byId("board")];
  let last = press;
  // A quick stroke skips cells between two events, which would leave holes in a wall.
  function move(/** @type {PointerEvent} */ event) {
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const samples = Math.ceil(Math.hypot(dx, dy) / DRAG_SAMPLE_PIXELS) || 1;
    for (let i = 1; i <= samples; i++) {
      const cell = Board.cellAt({
        clientX: last.clientX + (dx * i) / samples,
        clientY: last.clientY + (dy * i) / samples,
      });
      if (cell) use(cell);
    }
    last = event;
    reset();
  }
  surface.setPointerCapture(press.pointerId);
  surface.onpointermove = move;
  surface.onpointerup = surface.onpointercancel = () => (surface.onpointermove = null);
  move(press);
}

byId("board").onpointerdown = drag;
byId("rule").onchange = rebuild;
byId("blind").onchange = byId("smooth").onchange = byId("reset").onclick = reset;
byId("play").onclick = () => play(!player);
byId("step").onclick = () => {
  play(false);
  step();
};
byId("clear").onclick = () => {
  grounds.fill("ground");
  rebuild();
};
rebuild();
