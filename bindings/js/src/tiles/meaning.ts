import { describe } from "../native/checks.js";

/** What a tile's properties say about its cell. */
export interface Meaning {
  isWall?: boolean;
  cost?: number;
}

const folded = (text: unknown) => String(text).replace(/ /g, "").toLowerCase();

function valueIn(properties: object, name: string): unknown {
  return Object.entries(properties).find(([key, value]) => folded(key) === folded(name) && value !== "")?.[1];
}

/** Letter case and spaces make no difference. A value that makes no sense is refused. */
export function meaningOf(properties: object, wallName: string, costName: string): Meaning {
  const [wall, cost] = [valueIn(properties, wallName), valueIn(properties, costName)];
  const meaning: Meaning = {};
  if (wall !== undefined) {
    meaning.isWall = ["true", "1"].includes(folded(wall));
    if (meaning.isWall) return meaning;
    if (!["false", "0"].includes(folded(wall)))
      throw new RangeError(`${wallName} ${describe(wall)}; write true or false`);
  }
  if (cost !== undefined) {
    meaning.cost = Number(folded(cost));
    if (!Number.isInteger(meaning.cost) || meaning.cost < 1 || meaning.cost > 255) {
      throw new RangeError(`${costName} ${describe(cost)}; write a whole number from 1 to 255`);
    }
  }
  return meaning;
}
