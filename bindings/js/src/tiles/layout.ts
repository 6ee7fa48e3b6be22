import type { Moves } from "../rules.js";
import type { Point, Position } from "../values.js";

/** A place on the drawn map, in the engine's own units. */
export interface Vector {
  x: number;
  y: number;
}

/** How a map's cells are drawn, in Tiled's terms. */
export interface TileShape {
  orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
  /** The box around one cell. */
  tileWidth: number;
  tileHeight: number;
  /** "y" shifts every other row, and "x" every other column. "y" unless it is given. */
  staggerAxis?: "x" | "y";
  /** Which of them lie further right, or down. "odd" unless it is given. */
  staggerIndex?: "odd" | "even";
  hexSideLength?: number;
}

const flip = ({ x, y }: Vector): Vector => ({ x: y, y: x });
/** Never -0, which would not equal 0 in a strict comparison of objects. */
const round = (value: number) => Math.floor(value + 0.5) + 0;

/** Converts between cells and the drawn map. The centre of cell (0, 0) is drawn at (0, 0), and y runs down. */
export class TileLayout {
  private readonly isStaggered: boolean;
  /** Shifted columns are handled as shifted rows, with the axes swapped. */
  private readonly turn: (vector: Vector) => Vector;
  private readonly box: Vector;
  private readonly rowPitch: number;
  private readonly oddShift: number;

  constructor(readonly shape: Readonly<TileShape>) {
    const { orientation, staggerAxis, staggerIndex } = shape;
    this.isStaggered = orientation === "staggered" || orientation === "hexagonal";
    this.turn = this.isStaggered && staggerAxis === "x" ? flip : (vector) => vector;
    this.box = this.turn({ x: shape.tileWidth, y: shape.tileHeight });
    this.rowPitch = (this.box.y + (orientation === "hexagonal" ? (shape.hexSideLength ?? 0) : 0)) / 2;
    this.oddShift = staggerIndex === "even" ? -0.5 : 0.5;
  }

  /** The rule that fits this map, given the one that a square map would have. */
  moves(wanted: Moves = 4): Moves {
    if (!this.isStaggered) return wanted;
    const lines = `${this.oddShift > 0 ? "odd" : "even"}-${this.turn === flip ? "columns" : "rows"}` as const;
    if (this.shape.orientation === "hexagonal") return `hex-${lines}`;
    return /^(staggered-)?8/.test(String(wanted)) ? `staggered-8-${lines}` : `staggered-${lines}`;
  }

  centerOf(cell: Point): Vector {
    if (!this.isStaggered) return this.vectorOf({ x: cell.x + 0.5, y: cell.y + 0.5 });
    const { x, y } = this.turn(cell);
    return this.turn({ x: (x + this.shiftOf(y)) * this.box.x, y: y * this.rowPitch });
  }

  /** The cell whose rectangle, diamond or hexagon holds a place. It may be off the map. */
  cellAt(place: Vector): Point {
    if (!this.isStaggered) {
      const { x, y } = this.positionAt(place);
      return { x: round(x - 0.5), y: round(y - 0.5) };
    }
    const { x, y } = this.turn(place);
    // A diamond is a hexagon whose upright sides have no length.
    const slope = 2 * (this.box.y - this.rowPitch);
    const inRow = (row: number) => {
      const along = x / this.box.x - this.shiftOf(row);
      const distance = Math.abs(y - row * this.rowPitch) + slope * Math.abs(along - round(along));
      return { cell: { x: round(along), y: row }, distance };
    };
    const above = inRow(round(y / this.rowPitch - 0.5));
    const below = inRow(above.cell.y + 1);
    return this.turn((above.distance <= below.distance ? above : below).cell);
  }

  /** Where a position of a route or a free crowd is drawn. Orthogonal and isometric maps only. */
  vectorOf(position: Position): Vector {
    const [x, y] = [position.x - 0.5, position.y - 0.5];
    if (this.isIsometric()) return { x: ((x - y) * this.box.x) / 2, y: ((x + y) * this.box.y) / 2 };
    return { x: x * this.box.x, y: y * this.box.y };
  }

  /** The reverse of `vectorOf`. */
  positionAt(place: Vector): Position {
    const [x, y] = [place.x / this.box.x, place.y / this.box.y];
    return this.isIsometric() ? { x: y + x + 0.5, y: y - x + 0.5 } : { x: x + 0.5, y: y + 0.5 };
  }

  private isIsometric(): boolean {
    if (this.isStaggered) throw new Error(`a ${this.shape.orientation} map has cells, but no positions between them`);
    return this.shape.orientation === "isometric";
  }

  private shiftOf(row: number): number {
    return Math.abs(row % 2) * this.oddShift;
  }
}
