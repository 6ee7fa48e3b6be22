#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>
    /// A map, as one kind of unit sees it. Any thread may make any call: queries run in parallel, and an edit waits for
    /// those that are running. An edit makes fields stale, and the stepped searches that it may affect.
    /// </summary>
    public sealed unsafe partial class AstarGrid : IDisposable
    {
        private readonly Handle<RawGrid> handle;

        /// <summary>Copies the cells, row by row. 0 is a wall; any other value is the cost of entering the cell.</summary>
        public AstarGrid(Area bounds, ReadOnlySpan<byte> cells, Rules rules = default)
            : this(Create(bounds, cells, rules))
        {
        }

        private AstarGrid(RawGrid* grid) =>
            handle = new Handle<RawGrid>(grid, nameof(AstarGrid), native => astar_free((RawGrid*)native));

        /// <summary>The native library's version.</summary>
        public static string Version => Text(astar_version());

        /// <summary>The cells that the map covers now. Any grid that shares it may <see cref="Resize"/> it.</summary>
        public Area Bounds
        {
            get
            {
                using var grid = Borrow();
                Area bounds;
                Check(astar_bounds(grid.Pointer, (RawRect*)&bounds));
                return bounds;
            }
        }

        /// <summary>Whether the grid has been baked since the last edit.</summary>
        public bool IsBaked
        {
            get
            {
                using var grid = Borrow();
                int baked;
                Check(astar_is_baked(grid.Pointer, &baked));
                return baked != 0;
            }
        }

        /// <summary>How far a bake on another thread has come, from 0 to 1.</summary>
        public float BakeProgress
        {
            get
            {
                using var grid = Borrow();
                float progress;
                Check(astar_bake_progress(grid.Pointer, &progress));
                return progress;
            }
        }

        /// <summary>A second grid over the same cells, for another kind of unit. An edit through either shows in both.</summary>
        public AstarGrid Share(Rules rules)
        {
            using var grid = Borrow();
            fixed (byte* costs = rules.Costs, edgeCosts = rules.EdgeCosts)
            {
                RawRules raw = rules.ToRaw(costs, edgeCosts);
                RawGrid* shared;
                Check(astar_share(grid.Pointer, &raw, &shared));
                return new AstarGrid(shared);
            }
        }

        /// <summary>
        /// Makes queries faster, and never changes a path. Its tables follow later edits.
        /// It can take seconds, so call it while loading or in a task. Returns false if an edit made it give up.
        /// </summary>
        /// <param name="memoryLimit">The most bytes that the bake may keep. 0: 48 for each cell.</param>
        public bool Bake(long memoryLimit = 0)
        {
            if (memoryLimit < 0) throw new ArgumentOutOfRangeException(nameof(memoryLimit), "must not be negative");
            using var grid = Borrow();
            var options = new RawBakeOptions { struct_size = (uint)sizeof(RawBakeOptions), memory_limit = (ulong)memoryLimit };
            return Check(astar_bake(grid.Pointer, &options)) == Status.Ok;
        }

        /// <summary>The bytes held for this grid and those that share its cells.</summary>
        public long GetMemoryUsage()
        {
            using var grid = Borrow();
            nuint bytes;
            Check(astar_memory_usage(grid.Pointer, &bytes));
            return (long)bytes;
        }

        /// <summary>Gives back the scratch memory that queries have grown. Later ones allocate what they need again.</summary>
        public void TrimMemory()
        {
            using var grid = Borrow();
            Check(astar_trim_memory(grid.Pointer));
        }

        /// <summary>Frees the grid once its running calls end. Shared grids, fields, searches and crowds go on working.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>A lease of nothing, if the query needs no sight.</summary>
        internal static Handle<RawGrid>.Lease BorrowSight(AstarGrid? sight, double? range)
        {
            if (sight == null) return default;
            return range.HasValue ? sight.Borrow() : throw new ArgumentException("a query with Sight needs a Range");
        }

        internal Handle<RawGrid>.Lease Borrow() => handle.Borrow();

        private static RawGrid* Create(Area bounds, ReadOnlySpan<byte> cells, Rules rules)
        {
            fixed (byte* values = cells.Pinnable(), costs = rules.Costs, edgeCosts = rules.EdgeCosts)
            {
                RawRules raw = rules.ToRaw(costs, edgeCosts);
                RawGrid* grid;
                Check(astar_create((RawRect*)&bounds, values, (nuint)cells.Length, &raw, &grid));
                return grid;
            }
        }
    }
}
