// Joins the controls to the scene, and the scene to the board.
import { load } from "astar-grid";
import { Board } from "./board.js";
import { Editor } from "./editor.js";
import { watchKeys } from "./keyboard.js";
import { linkOf, sceneOf } from "./link.js";
import { watchPointers } from "./pointers.js";
import { RULES } from "./rules.js";
import { demoDrawing, demoScene, ENDS, indexOf, isSame, SWITCHES } from "./scene.js";
import { CrowdView, UNIT } from "./views/crowd.js";
import { SearchView } from "./views/search.js";
import { pictureOfPath, pictureOfRoute } from "./views/ways.js";

/** @typedef {import("astar-grid").Point} Point */

const PLAY_INTERVAL_MS = 40;

const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const library = await load().catch((error) => {
  say("#status", `${error.message}. See docs/web.md for how to build it.`);
  throw error;
});

const scene = demoScene();
const editor = new Editor(library, scene);
const board = new Board(/** @type {SVGSVGElement} */ (document.querySelector("svg")));
const search = new SearchView();
/** @type {CrowdView | null} */
let crowd = null;
let player = 0;
let frame = 0;

/** Always as text. A screen reader speaks each change, so the same words are not written twice. */
function say(/** @type {"#status" | "#notice"} */ place, /** @type {string} */ words) {
  if (find(place).textContent !== words) find(place).textContent = words;
}

function draw(notice = "") {
  const pictures = { path: pictureOfPath, route: pictureOfRoute, search: search.picture.bind(search) };
  const picture = pictures[/** @type {keyof typeof pictures} */ (scene.view)]?.(editor, board.layout);
  board.draw(scene, picture ?? {});
  board.drawCursor(cursor.cell);
  board.root.classList.remove("inspecting");
  if (picture) say("#status", picture.status);
  say("#notice", notice);
}

function remember() {
  editor.commit();
  find("#undo").disabled = !editor.canUndo;
  if (location.hash !== linkOf(scene)) history.replaceState(null, "", linkOf(scene));
}

function animate(/** @type {number} */ now) {
  if (!crowd) return;
  const { units, status } = crowd.advance(now, scene, board.layout);
  board.drawUnits(units, UNIT.radius);
  say("#status", status);
  frame = requestAnimationFrame(animate);
}

function play(/** @type {boolean} */ isPlaying) {
  clearInterval(player);
  player = isPlaying ? setInterval(() => stepTo(search.steps + 1, true), PLAY_INTERVAL_MS) : 0;
  find("#play").textContent = isPlaying ? "Pause" : "Play";
}

function stepTo(/** @type {number} */ steps, keepsPlaying = false) {
  search.steps = Math.max(steps, 0);
  draw();
  if (!keepsPlaying || search.hasEnded) play(false);
}

/** Starts the view afresh, and has the controls show the scene. */
function show(notice = "") {
  play(false);
  cancelAnimationFrame(frame);
  crowd?.free();
  crowd = scene.view === "crowd" ? new CrowdView(editor) : null;
  board.drawUnits([]);
  animate(performance.now());

  document.body.dataset.view = scene.view;
  find(`[name=view][value=${scene.view}]`).checked = true;
  find("#rule").value = scene.rule;
  find("#rule-meaning").textContent = RULES[scene.rule].meaning;
  for (const name of SWITCHES) find(`#${name}`).checked = scene[name];
  find("#radius").value = String(scene.radius);
  draw(notice);
}

function showRule(notice = "") {
  editor.rebuild();
  board.reshape(RULES[scene.rule].shape);
  show(notice);
}

function followLink() {
  let notice = "";
  try {
    Object.assign(scene, sceneOf(location.hash));
  } catch (error) {
    Object.assign(scene, demoScene());
    notice = `This link is broken: ${/** @type {Error} */ (error).message}. Here is the demo map.`;
  }
  search.steps = 0;
  editor.forget();
  find("#undo").disabled = true;
  showRule(notice);
}

const numbersOf = (/** @type {Point} */ cell) => (scene.view === "search" ? search.describe(cell) : undefined);

const cursor = {
  cell: scene.start,
  moveTo(/** @type {Point} */ cell) {
    cursor.cell = cell;
    board.camera.reveal(board.layout.centerOf(cell));
    draw(numbersOf(cell) ?? `Cell ${cell.x}, ${cell.y}: ${scene.grounds[indexOf(cell)]}.`);
  },
};

/** @type {import("./pointers.js").Actions} */
const actions = {
  click(cell) {
    const end = ENDS.find((each) => isSame(scene[each], cell));
    if (crowd) actions.place("goal", cell);
    else if (numbersOf(cell)) {
      cursor.moveTo(cell);
      board.root.classList.add("inspecting");
    } else if (end) draw(`This is the ${end}. Drag it to move it.`);
    else actions.paint([cell]);
  },
  paint(cells) {
    const brush = /** @type {import("./scene.js").Ground} */ (find("[name=brush]:checked").value);
    if (cells.length) draw(cells.map((cell) => editor.paint(cell, brush)).at(-1));
  },
  place: (end, cell) => draw(editor.place(end, cell)),
  commit: remember,
  cancel() {
    editor.cancel();
    draw();
  },
};

/** Listens to a control whose effect belongs in the address. */
function on(
  /** @type {string} */ selector,
  /** @type {string} */ type,
  /** @type {(control: HTMLInputElement) => void} */ act,
) {
  find(selector).addEventListener(type, ({ target }) => {
    act(/** @type {HTMLInputElement} */ (target));
    remember();
  });
}

function undo() {
  editor.undo();
  draw();
}

function replaceMap(/** @type {import("./scene.js").Drawing} */ drawing) {
  editor.replace(drawing);
  draw("Undo brings your map back.");
}

on("header", "change", ({ value }) => {
  scene.view = value;
  show();
});
on("#rule", "change", ({ value }) => {
  scene.rule = value;
  showRule();
});
for (const name of SWITCHES) {
  on(`#${name}`, "change", ({ checked }) => {
    scene[name] = checked;
    show();
  });
}
find("#radius").oninput = () => {
  scene.radius = Number(find("#radius").value);
  draw();
};
// Only when the slider is let go, since browsers limit how often the address may change.
find("#radius").onchange = remember;
on("#undo", "click", undo);
on("#clear", "click", () => replaceMap({ ...scene, grounds: scene.grounds.map(() => "ground") }));
on("#demo", "click", () => replaceMap(demoDrawing()));
find("#back").onclick = () => stepTo(search.steps - 1);
find("#step").onclick = () => stepTo(search.steps + 1);
find("#rewind").onclick = () => stepTo(0);
find("#play").onclick = () => {
  if (search.hasEnded) stepTo(0);
  play(!player && !search.hasEnded);
};
find("#gather").onclick = () => show();
find("#fit").onclick = () => board.camera.fit();
board.camera.onChange = (isZoomed) => find("#fit").toggleAttribute("hidden", !isZoomed);
matchMedia("(orientation: portrait)").addEventListener("change", () => board.camera.fit());
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z") find("#undo").click();
});

find("#rule").append(...Object.entries(RULES).map(([name, { label }]) => new Option(label, name)));
watchPointers(board, scene, actions);
watchKeys(board.root, cursor, actions);
followLink();
