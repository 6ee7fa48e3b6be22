#nullable enable
using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar
{
    public sealed partial class AstarGrid
    {
        /// <summary>
        /// Makes a grid over the ground's cell bounds, in the tilemap's own coordinates. A cell is open if it has a
        /// ground tile and no wall tile. A hexagonal tilemap gets <see cref="Moves.HexOddRows"/>, whatever the rules say.
        /// </summary>
        /// <param name="ground">The tiles to walk on. Of several at one x and y, that of the highest z counts.</param>
        /// <param name="walls">Null, or a tilemap on the same Grid whose tiles cannot be entered.</param>
        /// <param name="rules">How the unit moves.</param>
        /// <param name="costOf">The value of a ground tile, 0 for a wall. Null: every tile costs 1.</param>
        public static AstarGrid FromTilemap(
            Tilemap ground, Tilemap? walls = null, Rules rules = default, Func<TileBase, byte>? costOf = null)
        {
            if (ground == null) throw new ArgumentNullException(nameof(ground));
            Area bounds = ground.cellBounds;
            if (bounds.Width <= 0 || bounds.Height <= 0) throw new ArgumentException("the tilemap has no tiles", nameof(ground));
            // A flat-topped tilemap is a pointed one whose axes are swapped only on the way to the screen.
            if (ground.cellLayout == GridLayout.CellLayout.Hexagon) rules.Moves = Moves.HexOddRows;
            return new AstarGrid(bounds, ReadTiles(bounds, ground, walls, costOf), rules);
        }

        /// <summary>Reads an area's tiles again, as <see cref="FromTilemap"/> does.</summary>
        public void SetCells(Area area, Tilemap ground, Tilemap? walls = null, Func<TileBase, byte>? costOf = null)
        {
            if (ground == null) throw new ArgumentNullException(nameof(ground));
            SetCells(area, ReadTiles(area, ground, walls, costOf));
        }

        private static byte[] ReadTiles(Area area, Tilemap ground, Tilemap? walls, Func<TileBase, byte>? costOf)
        {
            if (area.Width <= 0 || area.Height <= 0) throw new ArgumentException("the area has no cells", nameof(area));
            var cells = new byte[checked(area.Width * area.Height)];
            Paint(cells, area, ground, costOf ?? (_ => 1));
            if (walls != null) Paint(cells, area, walls, _ => 0);
            return cells;
        }

        private static void Paint(byte[] cells, Area area, Tilemap tilemap, Func<TileBase, byte> valueOf)
        {
            BoundsInt layers = tilemap.cellBounds;
            for (int z = layers.zMin; z < layers.zMax; z++)
            {
                TileBase[] tiles = tilemap.GetTilesBlock(new BoundsInt(area.X, area.Y, z, area.Width, area.Height, 1));
                for (int index = 0; index < tiles.Length; index++)
                {
                    if (tiles[index] != null) cells[index] = valueOf(tiles[index]);
                }
            }
        }
    }
}
