#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed unsafe partial class AstarGrid
    {
        /// <summary>Fills the list with a shortest path, both ends included, or empties it if there is none.</summary>
        public PathInfo FindPath(Cell start, Cell goal, ReusableList<Cell> path, PathOptions options = PathOptions.None)
        {
            RawQuery raw = Query.Plain(start, goal, options);
            return FindPath(&raw, path);
        }

        /// <summary>Fills the list with a shortest path, both ends included, or empties it if there is none.</summary>
        public PathInfo FindPath(Query query, ReusableList<Cell> path)
        {
            RefuseOverlap(query, ReusableList<Cell>.Room(path));
            using var sight = BorrowSight(query.Sight, query.Range);
            fixed (Penalty* penalties = query.Penalties.Pinnable())
            fixed (Cell* goals = query.Goals.Pinnable(), blocked = query.Blocked.Pinnable())
            {
                RawQuery raw = query.ToRaw(goals, blocked, penalties, sight.Pointer);
                return FindPath(&raw, path);
            }
        }

        /// <summary>Writes a shortest path to the span. It is never cut short: see <see cref="Status.BufferTooSmall"/>.</summary>
        public PathInfo FindPath(Query query, Span<Cell> path)
        {
            RefuseOverlap(query, path);
            using var grid = Borrow();
            using var sight = BorrowSight(query.Sight, query.Range);
            fixed (Penalty* penalties = query.Penalties.Pinnable())
            fixed (Cell* goals = query.Goals.Pinnable(), blocked = query.Blocked.Pinnable(), cells = path)
            {
                RawQuery raw = query.ToRaw(goals, blocked, penalties, sight.Pointer);
                RawPathInfo info = PathInfo.Blank;
                CheckRoom(astar_find_path(grid.Pointer, &raw, (RawPoint*)cells, (nuint)path.Length, &info));
                return new PathInfo(info);
            }
        }

        private static void RefuseOverlap(in Query query, ReadOnlySpan<Cell> path)
        {
            if (query.Goals.IsEmpty && query.Blocked.IsEmpty) return;
            if (path.Overlaps(query.Goals.Span) || path.Overlaps(query.Blocked.Span))
            {
                throw new ArgumentException("must not hold the query's goals or blocked cells", nameof(path));
            }
        }

        private static uint Written(uint flags, RawPathInfo* info) => (flags & ASTAR_COST_ONLY) == 0 ? info->point_count : 0;

        private PathInfo FindPath(RawQuery* query, ReusableList<Cell> path)
        {
            using var grid = Borrow();
            RawPathInfo info = PathInfo.Blank;
            int status;
            do
            {
                Cell[] room = ReusableList<Cell>.Room(path);
                fixed (Cell* cells = room)
                {
                    status = astar_find_path(grid.Pointer, query, (RawPoint*)cells, (nuint)room.Length, &info);
                }
            }
            while (!path.Accept(status, Written(query->flags, &info)));
            return new PathInfo(info);
        }
    }
}
