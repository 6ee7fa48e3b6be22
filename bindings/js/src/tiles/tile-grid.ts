import type { Grid } from "../grid.js";
import type { Library } from "../library.js";
import type { Rules } from "../rules.js";
import type { Point, Position } from "../values.js";
import type { TileLayout, Vector } from "./layout.js";
import { type Meaning, meaningOf } from "./meaning.js";

/** Give `moves` as for a square map. A hex or staggered map turns it into the rule for its own layout. */
export interface TileOptions extends Rules {
  /** A layer whose every tile is a wall, unless its properties give a cost or say that it is none. */
  walls?: string;
  /** The layers whose tiles' properties are read. All of them, unless it is given. */
  layers?: readonly string[];
  /** The property that makes a tile a wall: "collides" in Phaser and "Collidable" in Creator, unless it is given. */
  wallProperty?: string;
  /** The property that holds a tile's cost: "cost", unless it is given. */
  costProperty?: string;
}

/** @internal A tile layer, whatever the engine. */
export interface TileLayer {
  name: string;
  width: number;
  height: number;
  /** How far Tiled has shifted it, with y down. */
  offset: Vector;
  /** Null for an empty cell. `collides` is the engine's own opinion. */
  tileAt(cell: Point): { properties?: object; collides?: boolean } | null;
}

/** @internal A tile map, whatever the engine. */
export interface TileMap {
  layout: TileLayout;
  layers: TileLayer[];
  wallProperty: string;
  /** Where the centre of cell (0, 0) is now, and how the layout's axes are scaled there. */
  frame(): { origin: Vector; scale: Vector };
}

/** The grid of a tile map. Its cells are the tile coordinates of the map's first layer. */
export class TileGrid {
  /** For every query and edit. */
  readonly grid: Grid;
  private readonly layers: TileLayer[];
  private readonly walls?: TileLayer;
  private readonly properties: [wall: string, cost: string];

  /** @internal */
  constructor(
    library: Library,
    /** @internal */
    private readonly map: TileMap,
    options: TileOptions,
  ) {
    const { walls, layers, wallProperty = map.wallProperty, costProperty = "cost", ...rules } = options;
    this.properties = [wallProperty, costProperty];
    this.walls = walls === undefined ? undefined : this.layerNamed(walls);
    this.layers = layers?.map((name) => this.layerNamed(name)) ?? [...map.layers];
    if (this.walls && !this.layers.includes(this.walls)) this.layers.push(this.walls);

    const { width, height } = map.layers[0];
    const cells = new Uint8Array(width * height).map((_, index) =>
      this.costOf({ x: index % width, y: Math.floor(index / width) }),
    );
    this.grid = library.createGrid({ width, height }, cells, { ...rules, moves: map.layout.moves(rules.moves) });
  }

  /** Reads a cell again, after its tile has changed. */
  refresh(cell: Point): void {
    this.grid.setCell(cell, this.costOf(cell));
  }

  contains({ x, y }: Point): boolean {
    const bounds = this.grid.bounds;
    return x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height;
  }

  /** The cell under a place. It may be off the map: see `contains`. */
  cellAt(place: Vector): Point {
    return this.map.layout.cellAt(this.toLayout(place));
  }

  /** Where the centre of a cell is drawn. */
  centerOf(cell: Point): Vector {
    return this.fromLayout(this.map.layout.centerOf(cell));
  }

  /** The position under a place, for routes and free crowds. Orthogonal and isometric maps only. */
  positionAt(place: Vector): Position {
    return this.map.layout.positionAt(this.toLayout(place));
  }

  /** Where a position is drawn. */
  vectorOf(position: Position): Vector {
    return this.fromLayout(this.map.layout.vectorOf(position));
  }

  private toLayout({ x, y }: Vector): Vector {
    const { origin, scale } = this.map.frame();
    return { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y };
  }

  private fromLayout({ x, y }: Vector): Vector {
    const { origin, scale } = this.map.frame();
    return { x: origin.x + x * scale.x, y: origin.y + y * scale.y };
  }

  private layerNamed(name: string): TileLayer {
    const layer = this.map.layers.find((each) => each.name === name);
    if (layer) return layer;
    const present = this.map.layers.map((each) => `"${each.name}"`).join(", ");
    throw new Error(`the map has no tile layer "${name}", only ${present}`);
  }

  /** A wall in any layer makes a wall. Else the last layer with a cost decides. */
  private costOf(cell: Point): number {
    let cost = 1;
    for (const layer of this.layers) {
      const tile = this.tileOver(cell, layer);
      if (!tile) continue;
      const meaning = tile.properties ? this.meaningOf(tile.properties, cell, layer) : {};
      const isWallByDefault = layer === this.walls && meaning.cost === undefined;
      if (tile.collides || (meaning.isWall ?? isWallByDefault)) return 0;
      cost = meaning.cost ?? cost;
    }
    return cost;
  }

  /** A layer may be smaller than the first, or lie some tiles apart. */
  private tileOver(cell: Point, layer: TileLayer) {
    const { layout, layers } = this.map;
    const { x, y } = layout.centerOf(cell);
    const own = layout.cellAt({
      x: x + layers[0].offset.x - layer.offset.x,
      y: y + layers[0].offset.y - layer.offset.y,
    });
    return own.x >= 0 && own.y >= 0 && own.x < layer.width && own.y < layer.height ? layer.tileAt(own) : null;
  }

  private meaningOf(properties: object, cell: Point, layer: TileLayer): Meaning {
    try {
      return meaningOf(properties, ...this.properties);
    } catch (error) {
      throw new RangeError(
        `the tile at ${cell.x}, ${cell.y} in the layer "${layer.name}" has ${(error as Error).message}`,
      );
    }
  }
}
