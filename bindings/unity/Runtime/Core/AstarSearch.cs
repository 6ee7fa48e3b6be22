#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>
    /// Plain A*, a few cells at a time: to show a search, or to bound each frame's work on a huge map.
    /// After an edit that may affect it, it answers <see cref="Status.Stale"/>, with empty lists, until it is restarted.
    /// </summary>
    public sealed unsafe class AstarSearch : IDisposable
    {
        private readonly Handle<RawSearch> handle;

        public AstarSearch(AstarGrid grid, Query query)
        {
            using var map = (grid ?? throw new ArgumentNullException(nameof(grid))).Borrow();
            RawSearch* search = null;
            Begin(map.Pointer, &search, query);
            handle = new Handle<RawSearch>(search, nameof(AstarSearch), native => astar_search_free((RawSearch*)native));
        }

        /// <summary>Starts over, on the grid as it is now and in the memory that the search has.</summary>
        public void Restart(Query query)
        {
            using var lease = handle.Borrow();
            RawSearch* search = lease.Pointer;
            Begin(null, &search, query);
        }

        /// <summary>Closes up to this many cells. Returns <see cref="Status.InProgress"/> until the search ends.</summary>
        public Status Step(int budget = 1)
        {
            using var search = handle.Borrow();
            return Check(astar_search_step(search.Pointer, NotNegative(budget, nameof(budget))));
        }

        /// <summary>Fills the list with the path, once the search has ended.</summary>
        public PathInfo GetPath(ReusableList<Cell> path)
        {
            using var search = handle.Borrow();
            RawPathInfo info = PathInfo.Blank;
            int status;
            do
            {
                Cell[] room = ReusableList<Cell>.Room(path);
                fixed (Cell* cells = room)
                {
                    status = astar_search_path(search.Pointer, (RawPoint*)cells, (nuint)room.Length, &info);
                }
            }
            while (!path.Accept(status, info.point_count));
            return new PathInfo(info);
        }

        /// <summary>Fills the list with the open cells, the next to be closed first.</summary>
        public void GetOpen(ReusableList<SearchNode> nodes) =>
            handle.Fill(nodes, static (search, room, capacity, count) => astar_search_open(search, (RawSearchNode*)room, capacity, count));

        /// <summary>Fills the list with the closed cells, in the order of their closing.</summary>
        public void GetClosed(ReusableList<SearchNode> nodes) =>
            handle.Fill(nodes, static (search, room, capacity, count) => astar_search_closed(search, (RawSearchNode*)room, capacity, count));

        public void Dispose() => handle.Dispose();

        /// <summary>Creates the search on the grid if it is null, and else restarts it.</summary>
        private static void Begin(RawGrid* grid, RawSearch** search, in Query query)
        {
            using var sight = AstarGrid.BorrowSight(query.Sight, query.Range);
            fixed (Cell* goals = query.Goals.Pinnable(), blocked = query.Blocked.Pinnable())
            fixed (Penalty* penalties = query.Penalties.Pinnable())
            {
                RawQuery raw = query.ToRaw(goals, blocked, penalties, sight.Pointer);
                // A caller who wants only the cost ignores the list, so the flag need not be remembered.
                raw.flags &= ~ASTAR_COST_ONLY;
                Check(*search == null ? astar_search_create(grid, &raw, search) : astar_search_restart(*search, &raw));
            }
        }
    }
}
