// For browsers and bundlers.
import type { Library } from "../library.js";
import { hasSimd, loadFrom, type Source } from "../load.js";

export * from "../index.js";

/** Loads the library. Without a source it takes the package's own module, with SIMD if the host has that. */
export async function load(source?: Source): Promise<Library> {
  // Bundlers look for this very form, and copy the files that it names.
  return loadFrom(
    source ??
      (hasSimd() ? new URL("../astar.wasm", import.meta.url) : new URL("../astar-no-simd.wasm", import.meta.url)),
  );
}
