import { Library } from "./library.js";
import type { Instance } from "./native/runtime.js";

type Instantiated = Instance | { readonly instance: Instance };

/**
 * Where the module comes from: its URL, its bytes, a compiled `WebAssembly.Module`,
 * or a function of the host's that instantiates it. The module has no imports.
 */
export type Source = string | ArrayBuffer | Uint8Array | (() => Instantiated | PromiseLike<Instantiated>) | object;

/** A module whose one function returns a vector. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** Whether the host can run astar.wasm. If not, use astar-no-simd.wasm, which gives the same answers. */
export function hasSimd(): boolean {
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}

/** @internal */
export async function loadFrom(source: Source, read: (url: string) => Promise<unknown> = download): Promise<Library> {
  if (typeof source !== "function" && typeof WebAssembly !== "object") {
    throw new Error("this host has no WebAssembly: pass its own instantiate function, or that of astar-grid/no-wasm");
  }
  const isUrl = typeof source === "string" || typeof (source as URL)?.href === "string";
  const made: Instantiated = await (typeof source === "function"
    ? source()
    : WebAssembly.instantiate((isUrl ? await read(String(source)) : source) as ArrayBuffer, {}));
  return new Library(made && "instance" in made ? made.instance : made);
}

/** @internal */
export async function download(url: string): Promise<ArrayBuffer> {
  if (typeof fetch !== "function") throw new Error(`this host has no fetch: pass the bytes of ${url} instead`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
  // Development servers answer for a missing file with the game's page.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${url} is a web page, not the module: pass load() the URL of astar-grid/astar.wasm`);
  }
  return response.arrayBuffer();
}
