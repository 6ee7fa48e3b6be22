import type { Library } from "../library.js";
import { TileLayout, type TileShape } from "./layout.js";
import { TileGrid, type TileMap, type TileOptions } from "./tile-grid.js";

/** What is read of a `Phaser.Tilemaps.Tilemap`, in Phaser 3 or 4. */
export interface PhaserMap {
  layers: readonly {
    name: string;
    x: number;
    y: number;
    width: number;
    height: number;
    baseTileWidth: number;
    baseTileHeight: number;
    orientation: unknown;
    staggerAxis?: string;
    staggerIndex?: string;
    hexSideLength?: number;
    data: readonly (readonly ({ index: number; properties?: object; collides: boolean } | null)[])[];
    tilemapLayer?: { x: number; y: number; scaleX: number; scaleY: number } | null;
  }[];
}

/** By the numbers of `Phaser.Tilemaps.Orientation`. */
const ORIENTATIONS = ["orthogonal", "isometric", "staggered", "hexagonal"] as const;

/**
 * Makes the grid of a Phaser tile map. A tile that Phaser has been told to collide with is a wall too.
 * Places are in world coordinates, such as a pointer's `worldX` and `worldY`.
 */
export function fromPhaser(library: Library, map: PhaserMap, options: TileOptions = {}): TileGrid {
  const first = map?.layers?.[0];
  if (!first) throw new TypeError("expected a Tilemap with a tile layer. Phaser skips layers that are compressed");
  const orientation = ORIENTATIONS[Number(first.orientation)] ?? "orthogonal";
  const { baseTileWidth: tileWidth, baseTileHeight: tileHeight, staggerAxis, staggerIndex, hexSideLength } = first;
  // Phaser draws every staggered map with its odd rows shifted, whatever the file says.
  const stagger = orientation === "hexagonal" ? { staggerAxis, staggerIndex, hexSideLength } : {};
  const tiles: TileMap = {
    layout: new TileLayout({ orientation, tileWidth, tileHeight, ...stagger } as TileShape),
    layers: map.layers.map((layer) => ({
      name: layer.name,
      width: layer.width,
      height: layer.height,
      offset: { x: layer.x, y: layer.y },
      tileAt({ x, y }) {
        const tile = layer.data[y]?.[x];
        return tile && tile.index >= 0 ? tile : null;
      },
    })),
    wallProperty: "collides",
    frame() {
      const drawn = map.layers.find((layer) => layer.tilemapLayer) ?? first;
      const { x, y, scaleX, scaleY } = drawn.tilemapLayer ?? { x: first.x, y: first.y, scaleX: 1, scaleY: 1 };
      return {
        origin: {
          x: x + (first.x - drawn.x + tileWidth / 2) * scaleX,
          y: y + (first.y - drawn.y + tileHeight / 2) * scaleY,
        },
        scale: { x: scaleX, y: scaleY },
      };
    },
  };
  return new TileGrid(library, tiles, options);
}
