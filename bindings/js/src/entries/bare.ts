// For CommonJS outside Node, as in a mini-game, where a script cannot know its own address.
import type { Library } from "../library.js";
import { loadFrom, type Source } from "../load.js";

export * from "../index.js";

export async function load(source?: Source): Promise<Library> {
  if (!source)
    throw new TypeError("here load() needs a source: a URL, bytes, or a function that instantiates the module");
  return loadFrom(source);
}
