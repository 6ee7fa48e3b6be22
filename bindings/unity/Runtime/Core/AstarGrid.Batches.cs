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
        /// <summary>
        /// Answers many queries on one state of the grid. The paths follow each other in the list, each at the
        /// <see cref="PathInfo.Offset"/> of its info. An invalid query throws.
        /// </summary>
        public void FindPaths(ReadOnlySpan<Query> queries, ReusableList<Cell> paths, Span<PathInfo> infos)
        {
            if (infos.Length < queries.Length) throw new ArgumentException("needs room for each query", nameof(infos));
            Span<Query> all = queries.Pinnable();
            int cellCount = 0, penaltyCount = 0, borrowed = 0;
            foreach (ref Query query in all)
            {
                cellCount = checked(cellCount + query.Goals.Length + query.Blocked.Length);
                penaltyCount = checked(penaltyCount + query.Penalties.Length);
            }

            // The queries' own lists are copied side by side, since one array can be pinned and many cannot.
            using var cells = new Rented<Cell>(cellCount);
            using var penalties = new Rented<Penalty>(penaltyCount);
            using var sights = new Rented<Handle<RawGrid>.Lease>(all.Length);
            using var raws = new Rented<RawQuery>(all.Length);
            using var answers = new Rented<RawPathInfo>(all.Length);
            try
            {
                fixed (Cell* firstCell = cells.Items)
                fixed (Penalty* firstPenalty = penalties.Items)
                fixed (RawQuery* batch = raws.Items)
                fixed (RawPathInfo* results = answers.Items)
                {
                    for (int index = 0, usedCells = 0, usedPenalties = 0; index < all.Length; index++)
                    {
                        Query query = all[index];
                        var sight = sights.Items[index] = BorrowSight(query.Sight, query.Range);
                        borrowed++;
                        batch[index] = query.ToRaw(
                            firstCell + Append(query.Goals, cells.Items, ref usedCells),
                            firstCell + Append(query.Blocked, cells.Items, ref usedCells),
                            firstPenalty + Append(query.Penalties, penalties.Items, ref usedPenalties),
                            sight.Pointer);
                        results[index] = PathInfo.Blank;
                    }
                    FindBatch(batch, all.Length, paths, results);
                    for (int index = 0; index < all.Length; index++) infos[index] = new PathInfo(results[index]);
                }
            }
            finally
            {
                for (int index = 0; index < borrowed; index++) sights.Items[index].Dispose();
                Array.Clear(sights.Items, 0, borrowed);
            }
        }

        private static int Append<T>(ReadOnlyMemory<T> items, T[] list, ref int used)
        {
            if (!items.IsEmpty) items.Span.CopyTo(list.AsSpan(used));
            used += items.Length;
            return used - items.Length;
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
                    total += Written(queries[index].flags, infos + index);
                }
            }
            while (!paths.Accept(status, total));
        }

        private readonly ref struct Rented<T>
        {
            public Rented(int count) => Items = ArrayPool<T>.Shared.Rent(count);

            public T[] Items { get; }

            public void Dispose() => ArrayPool<T>.Shared.Return(Items);
        }
    }
}
