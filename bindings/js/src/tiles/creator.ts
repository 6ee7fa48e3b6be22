import type { Library } from "../library.js";
import { TileLayout, type Vector } from "./layout.js";
import { TileGrid, type TileMap, type TileOptions } from "./tile-grid.js";

/** What is read of a `TiledMap` component, in Cocos Creator 3. */
export interface CreatorMap {
  getMapOrientation(): number;
  getTileSize(): { width: number; height: number };
  getPropertiesForGID(gid: number): object | undefined;
  getLayers(): readonly {
    getLayerName(): string;
    getLayerSize(): { width: number; height: number };
    getTileGIDAt(x: number, y: number): number | null;
    readonly leftDownToCenterX: number;
    readonly leftDownToCenterY: number;
  }[];
  /** The engine tells the stagger and the layers' offsets nowhere else. */
  _mapInfo: {
    getStaggerAxis(): number | null;
    getStaggerIndex(): number | null;
    getHexSideLength(): number;
    getLayers(): readonly { name: string; offset: Vector }[];
  } | null;
}

// The numbers of TiledMap.Orientation, StaggerAxis and StaggerIndex.
const ORIENTATIONS = ["orthogonal", "hexagonal", "isometric"] as const;
const [AXIS_X, INDEX_ODD] = [0, 0];
/** Tiled keeps a tile's flips and turns in the top four bits. */
const GID_MASK = 0x0fffffff;

/**
 * Makes the grid of a Creator tile map. Call it in `start` or later, when the map has been built.
 * Places are in the space of the map's node, as the positions of its children are.
 */
export function fromCreator(library: Library, map: CreatorMap, options: TileOptions = {}): TileGrid {
  const [info, first] = [map?._mapInfo, map?.getLayers?.()[0]];
  if (!info || !first) throw new TypeError("expected a TiledMap component that has loaded a map with a tile layer");
  const orientation = ORIENTATIONS[map.getMapOrientation()];
  if (!orientation) throw new Error("Creator cannot draw a staggered map");
  const { width: tileWidth, height: tileHeight } = map.getTileSize();
  const layout = new TileLayout({
    orientation,
    tileWidth,
    tileHeight,
    staggerAxis: info.getStaggerAxis() === AXIS_X ? "x" : "y",
    staggerIndex: info.getStaggerIndex() === INDEX_ODD ? "odd" : "even",
    hexSideLength: info.getHexSideLength(),
  });
  const layers = map.getLayers().map((layer) => ({
    name: layer.getLayerName(),
    width: layer.getLayerSize().width,
    height: layer.getLayerSize().height,
    offset: info.getLayers().find(({ name }) => name === layer.getLayerName())?.offset ?? { x: 0, y: 0 },
    tileAt({ x, y }: Vector) {
      const gid = (layer.getTileGIDAt(x, y) ?? 0) & GID_MASK;
      return gid === 0 ? null : { properties: map.getPropertiesForGID(gid) };
    },
  }));

  // Creator measures up from the bottom left of the layer, and then takes off its anchor.
  const { width, height, offset } = layers[0];
  const isIsometric = orientation === "isometric";
  const left = isIsometric ? layout.centerOf({ x: 0, y: height - 1 }).x : 0;
  const bottom = layout.centerOf({ x: isIsometric ? width - 1 : 0, y: height - 1 }).y;
  const frame: TileMap["frame"] = () => ({
    origin: {
      x: tileWidth / 2 - left + offset.x - first.leftDownToCenterX,
      y: tileHeight / 2 + bottom - offset.y - first.leftDownToCenterY,
    },
    scale: { x: 1, y: -1 },
  });
  return new TileGrid(library, { layout, layers, wallProperty: "Collidable", frame }, options);
}
