import { readFileSync } from "node:fs";
import { Library } from "../astar.js";

const module = new WebAssembly.Module(readFileSync(new URL("../astar.wasm", import.meta.url)));

export const instantiate = () => new WebAssembly.Instance(module);
export const library = new Library(instantiate());
