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

        private AstarGrid(RawGrid* grid)
        {
            handle = new Handle<RawGrid>(grid, nameof(AstarGrid), native => astar_free((RawGrid*)native));
            Area bounds;
            Check(astar_bounds(grid, (RawRect*)&bounds));
            Bounds = bounds;
        }

        /// <summary>The native library's version.</summary>
        public static string Version => Text(astar_version());

        public Area Bounds { get; }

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

        /// <summary>A cell's value.</summary>
        public byte this[Cell cell]
        {
            get
            {
                byte value;
                GetCells(new Area(cell.X, cell.Y, 1, 1), new Span<byte>(&value, 1));
                return value;
            }
            set => SetCells(new Area(cell.X, cell.Y, 1, 1), new ReadOnlySpan<byte>(&value, 1));
        }

        /// <summary>A second grid over the same cells, for another kind of unit. An edit through either shows in both.</summary>
        public AstarGrid Share(Rules rules)
        {
            using var grid = Borrow();
            fixed (byte* costs = rules.Costs)
            {
                RawRules raw = rules.ToRaw(costs);
                RawGrid* shared;
                Check(astar_share(grid.Pointer, &raw, &shared));
                return new AstarGrid(shared);
            }
        }

        public void GetCells(Area area, Span<byte> cells)
        {
            using var grid = Borrow();
            fixed (byte* values = cells)
            {
                Check(astar_get_cells(grid.Pointer, (RawRect*)&area, values, (nuint)cells.Length));
            }
        }

        public void SetCells(Area area, ReadOnlySpan<byte> cells)
        {
            using var grid = Borrow();
            fixed (byte* values = cells.Pinnable())
            {
                Check(astar_set_cells(grid.Pointer, (RawRect*)&area, values, (nuint)cells.Length));
            }
        }

        /// <summary>Sets the steps that may leave each cell. A fence closes an exit on each side, and a ledge on one.</summary>
        public void SetExits(Area area, ReadOnlySpan<Exits> exits)
        {
            using var grid = Borrow();
            fixed (Exits* masks = exits.Pinnable())
            {
                Check(astar_set_exits(grid.Pointer, (RawRect*)&area, (byte*)masks, (nuint)exits.Length));
            }
        }

        public void SetExits(Cell cell, Exits exits) =>
            SetExits(new Area(cell.X, cell.Y, 1, 1), new ReadOnlySpan<Exits>(&exits, 1));

        /// <summary>Adds a one-way step between any two cells. Its cost, up to 65535, replaces the cost of entering.</summary>
        public void SetLink(Cell from, Cell to, int cost)
        {
            using var grid = Borrow();
            Check(astar_set_link(grid.Pointer, from.Raw, to.Raw, NotNegative(cost, nameof(cost))));
        }

        public void RemoveLink(Cell from, Cell to)
        {
            using var grid = Borrow();
            Check(astar_remove_link(grid.Pointer, from.Raw, to.Raw));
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

        /// <summary>Frees the grid once its running calls end. Shared grids, fields and searches go on working.</summary>
        public void Dispose() => handle.Dispose();

        internal Handle<RawGrid>.Lease Borrow() => handle.Borrow();

        private static RawGrid* Create(Area bounds, ReadOnlySpan<byte> cells, Rules rules)
        {
            fixed (byte* values = cells.Pinnable(), costs = rules.Costs)
            {
                RawRules raw = rules.ToRaw(costs);
                RawGrid* grid;
                Check(astar_create((RawRect*)&bounds, values, (nuint)cells.Length, &raw, &grid));
                return grid;
            }
        }
    }
}
