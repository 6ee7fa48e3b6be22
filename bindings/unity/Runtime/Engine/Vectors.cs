#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Astar
{
    public readonly partial struct Cell
    {
        public static implicit operator Cell(Vector2Int cell) => new Cell(cell.x, cell.y);

        /// <summary>Takes a tilemap's position, without its z.</summary>
        public static implicit operator Cell(Vector3Int cell) => new Cell(cell.x, cell.y);

        // Explicit, or comparing a cell with a vector would be ambiguous. A foreach converts without a cast.
        public static explicit operator Vector2Int(Cell cell) => new Vector2Int(cell.X, cell.Y);

        public static explicit operator Vector3Int(Cell cell) => new Vector3Int(cell.X, cell.Y, 0);
    }

    public readonly partial struct Area
    {
        public static implicit operator Area(RectInt area) => new Area(area.x, area.y, area.width, area.height);

        public static implicit operator Area(BoundsInt area) => new Area(area.x, area.y, area.size.x, area.size.y);

        public static explicit operator RectInt(Area area) => new RectInt(area.X, area.Y, area.Width, area.Height);
    }

    public readonly partial struct MapPosition
    {
        /// <summary>Takes a vector that is measured in cells. For a point of the world, see <see cref="Vectors.WorldToMap"/>.</summary>
        public static implicit operator MapPosition(Vector2 position) => new MapPosition(position.x, position.y);

        public static explicit operator Vector2(MapPosition position) => new Vector2((float)position.X, (float)position.Y);
    }

    /// <summary>Paths as <see cref="Vector2Int"/>s, which have the layout of cells, and positions in the world.</summary>
    public static class Vectors
    {
        [ThreadStatic] private static ReusableList<Cell>? found;

        /// <summary>Fills the list with a shortest path, both ends included, or empties it if there is none.</summary>
        public static PathInfo FindPath(
            this AstarGrid grid, Cell start, Cell goal, List<Vector2Int> path, PathOptions options = PathOptions.None) =>
            grid.FindPath(new Query(start, goal, options), path);

        /// <summary>Fills the list with a shortest path, both ends included, or empties it if there is none.</summary>
        public static PathInfo FindPath(this AstarGrid grid, Query query, List<Vector2Int> path)
        {
            if (path == null) throw new ArgumentNullException(nameof(path));
            PathInfo info = grid.FindPath(query, found ??= new ReusableList<Cell>(4096));
            path.Clear();
            foreach (Vector2Int cell in found.AsVectors()) path.Add(cell);
            return info;
        }

        /// <summary>The position of a point of the world, on a rectangular or isometric tilemap.</summary>
        public static MapPosition WorldToMap(this GridLayout tilemap, Vector3 point)
        {
            Vector3 cells = tilemap.LocalToCellInterpolated(tilemap.WorldToLocal(point));
            return new MapPosition(cells.x, cells.y);
        }

        /// <summary>The point of the world at a position, in the plane of a rectangular or isometric tilemap.</summary>
        public static Vector3 MapToWorld(this GridLayout tilemap, MapPosition position) =>
            tilemap.LocalToWorld(tilemap.CellToLocalInterpolated(new Vector3((float)position.X, (float)position.Y, 0)));

        /// <summary>The same memory, not a copy.</summary>
        public static Span<Vector2Int> AsVectors(this ReusableList<Cell> cells) => MemoryMarshal.Cast<Cell, Vector2Int>(cells.AsSpan());

        /// <summary>The same memory, not a copy.</summary>
        public static Span<Cell> AsCells(this Span<Vector2Int> cells) => MemoryMarshal.Cast<Vector2Int, Cell>(cells);

        /// <summary>The same memory, not a copy.</summary>
        public static Span<Cell> AsCells(this Vector2Int[] cells) => cells.AsSpan().AsCells();
    }
}
