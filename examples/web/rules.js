// The move rules on offer: what each is called, what it means, and how its cells are drawn.

/** @typedef {{label: string, meaning: string, shape: import("astar-grid").TileShape}} Rule */

const HEX_SIDE = 1 / Math.sqrt(3);
const square = /** @type {const} */ ({ orientation: "orthogonal", tileWidth: 1, tileHeight: 1 });
const diamond = /** @type {const} */ ({ orientation: "staggered", tileWidth: Math.SQRT2, tileHeight: Math.SQRT2 });
const hexagon = /** @type {const} */ ({ orientation: "hexagonal", hexSideLength: HEX_SIDE });

/** @type {Record<string, Rule>} */
export const RULES = {
  4: { label: "4-way", meaning: "Up, down, left and right.", shape: square },
  8: {
    label: "8-way",
    meaning: "Diagonal steps too, which cost √2 times as much. Both cells beside such a step must be open.",
    shape: square,
  },
  "8-cut-corners": {
    label: "8-way, cut corners",
    meaning: "A diagonal step may brush the corner of one wall.",
    shape: square,
  },
  "8-squeeze": {
    label: "8-way, squeeze",
    meaning: "A diagonal step may even squeeze between two walls that touch at a corner.",
    shape: square,
  },
  "hex-odd-rows": {
    label: "Hex, pointed top",
    meaning: "Hexagons in rows. Each has six neighbours, one step away.",
    shape: { ...hexagon, tileWidth: 1, tileHeight: 2 * HEX_SIDE },
  },
  "hex-odd-columns": {
    label: "Hex, flat top",
    meaning: "Hexagons in columns. Each has six neighbours, one step away.",
    shape: { ...hexagon, tileWidth: 2 * HEX_SIDE, tileHeight: 1, staggerAxis: "x" },
  },
  "staggered-odd-rows": {
    label: "Staggered, 4-way",
    meaning: "Diamonds as in an isometric game, with every other row shifted by half a cell. Steps cross their edges.",
    shape: diamond,
  },
  "staggered-8-odd-rows": {
    label: "Staggered, 8-way",
    meaning: "Diamonds with every other row shifted. Steps cross their edges, or a corner at √2 times the cost.",
    shape: diamond,
  },
};

export const isSquare = (/** @type {string} */ rule) => RULES[rule].shape === square;
