// A scene as the end of an address, and back. The map is in runs: "3g2w" is three cells of ground and two walls.
import { RULES } from "./rules.js";
import { CELLS, demoScene, isOnMap, SWITCHES, VIEWS } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** No scene needs half as many. */
const MOST_CHARACTERS = 2000;
/** @type {Record<string, import("./scene.js").Ground>} */
const GROUNDS = { g: "ground", s: "swamp", w: "wall" };

export function linkOf(/** @type {Scene} */ scene) {
  const { grounds, start, goal, view, rule, radius } = scene;
  const letters = grounds.map((ground) => ground[0]).join("");
  const map = letters.replace(/(.)\1+/g, (run, letter) => `${run.length}${letter}`);
  const ends = `start=${start.x},${start.y}&goal=${goal.x},${goal.y}`;
  const switches = SWITCHES.map((name) => `${name}=${+scene[name]}`).join("&");
  return `#view=${view}&rule=${rule}&${switches}&radius=${radius}&${ends}&map=${map}`;
}

/**
 * Throws an error that says what is wrong with the link.
 * @returns {Scene}
 */
export function sceneOf(/** @type {string} */ link) {
  if (link.length <= 1) return demoScene();
  if (link.length > MOST_CHARACTERS) throw new Error("it is too long");
  const fields = new URLSearchParams(link.slice(1));

  /**
   * @template Value
   * @param {string} name
   * @param {(text: string) => Value | false} parse
   */
  function read(name, parse) {
    const text = fields.get(name);
    if (!text) throw new Error(`it has no ${name}`);
    const value = parse(text);
    if (value === false) throw new Error(`its ${name} cannot be "${text.slice(0, 24)}${text.length > 24 ? "…" : ""}"`);
    return value;
  }

  return {
    grounds: read("map", groundsOf),
    start: read("start", cellOf),
    goal: read("goal", cellOf),
    view: read("view", (text) => VIEWS.includes(text) && text),
    rule: read("rule", (text) => Object.hasOwn(RULES, text) && text),
    radius: read("radius", (text) => +text >= 0 && +text <= 0.5 && +text),
    smooth: fields.get("smooth") === "1",
    blind: fields.get("blind") === "1",
    oncoming: fields.get("oncoming") === "1",
  };
}

function groundsOf(/** @type {string} */ text) {
  if (!/^(\d{0,3}[gsw])+$/.test(text)) return false;
  const letters = text.replace(/(\d+)(.)/g, (_, count, letter) => letter.repeat(count));
  return letters.length === CELLS.length && [...letters].map((letter) => GROUNDS[letter]);
}

function cellOf(/** @type {string} */ text) {
  const [x, y] = text.split(",").map(Number);
  return /^\d+,\d+$/.test(text) && isOnMap({ x, y }) && { x, y };
}
