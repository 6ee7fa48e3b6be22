// For Node, where a source may also be the path of a file.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Library } from "../library.js";
import { download, hasSimd, loadFrom, type Source } from "../load.js";

export * from "../index.js";

function read(place: string): Promise<unknown> {
  if (/^(https?|data|blob):/.test(place)) return download(place);
  return readFile(place.startsWith("file:") ? new URL(place) : place);
}

export function load(source?: Source): Promise<Library> {
  return loadFrom(source ?? join(__dirname, hasSimd() ? "../astar.wasm" : "../astar-no-simd.wasm"), read);
}
