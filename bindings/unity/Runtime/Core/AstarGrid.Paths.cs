#nullable enable
using System;
using System.Buffers;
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
            fixed (Cell* goals = query.Goals.Pinnable(), blocked = query.Blocked.Pinnable())
            {
                RawQuery raw = query.ToRaw(goals, blocked);
                return FindPath(&raw, path);
            }
        }

        /// <summary>Writes a shortest path to the span. It is never cut short: see <see cref="Status.BufferTooSmall"/>.</summary>
        public PathInfo FindPath(Query query, Span<Cell> path)
        {
            RefuseOverlap(query, path);
            using var grid = Borrow();
            fixed (Cell* goals = query.Goals.Pinnable(), blocked = query.Blocked.Pinnable(), cells = path)
            {
                RawQuery raw = query.ToRaw(goals, blocked);
                RawPathInfo info = PathInfo.Blank;
                CheckRoom(astar_find_path(grid.Pointer, &raw, (RawPoint*)cells, (nuint)path.Length, &info));
                return new PathInfo(info);
            }
        }

        /// <summary>
        /// Answers many queries on one state of the grid. The paths follow each other in the list, each at the
        /// <see cref="PathInfo.Offset"/> of its info. An invalid query throws.
        /// </summary>
        public void FindPaths(ReadOnlySpan<Query> queries, ReusableList<Cell> paths, Span<PathInfo> infos)
        {
            if (infos.Length < queries.Length) throw new ArgumentException("needs room for each query", nameof(infos));
            Span<Query> all = queries.Pinnable();
            int listed = 0;
            foreach (ref Query query in all) listed = checked(listed + query.Goals.Length + query.Blocked.Length);

            // The queries' own lists are copied side by side, since one array can be pinned and many cannot.
            Cell[] lists = ArrayPool<Cell>.Shared.Rent(listed);
            RawQuery[] raws = ArrayPool<RawQuery>.Shared.Rent(queries.Length);
            RawPathInfo[] answers = ArrayPool<RawPathInfo>.Shared.Rent(queries.Length);
            try
            {
                fixed (Cell* first = lists)
                {
                    for (int index = 0, used = 0; index < queries.Length; index++)
                    {
                        Query query = all[index];
                        Cell* goals = first + Append(query.Goals, lists, ref used);
                        raws[index] = query.ToRaw(goals, first + Append(query.Blocked, lists, ref used));
                        answers[index] = PathInfo.Blank;
                    }
                    fixed (RawQuery* batch = raws)
                    fixed (RawPathInfo* results = answers) FindBatch(batch, queries.Length, paths, results);
                }
                for (int index = 0; index < queries.Length; index++) infos[index] = new PathInfo(answers[index]);
            }
            finally
            {
                ArrayPool<Cell>.Shared.Return(lists);
                ArrayPool<RawQuery>.Shared.Return(raws);
                ArrayPool<RawPathInfo>.Shared.Return(answers);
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

        private static int Append(ReadOnlyMemory<Cell> cells, Cell[] lists, ref int used)
        {
            if (!cells.IsEmpty) cells.Span.CopyTo(lists.AsSpan(used));
            used += cells.Length;
            return used - cells.Length;
        }

        private static uint Written(RawQuery* query, RawPathInfo* info) =>
            (query->flags & ASTAR_COST_ONLY) == 0 ? info->point_count : 0;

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
            while (!path.Accept(status, Written(query, &info)));
            return new PathInfo(info);
        }

        private void FindBatch(RawQuery* queries, int count, ReusableList<Cell> paths, RawPathInfo* infos)
        {
            using var grid = Borrow();
            int status;
            ulong total;
            do
            {
                Cell[] room = ReusableList<Cell>.Room(paths);
                paths.Clear();
                fixed (Cell* cells = room)
                {
                    status = astar_find_paths(grid.Pointer, queries, (nuint)sizeof(RawQuery), (nuint)count,
                        (RawPoint*)cells, (nuint)room.Length, infos, (nuint)sizeof(RawPathInfo));
                }
                total = 0;
                for (int index = 0; index < count; index++)
                {
                    CheckRoom(infos[index].status);
                    total += Written(queries + index, infos + index);
                }
            }
            while (!paths.Accept(status, total));
        }
    }
}
