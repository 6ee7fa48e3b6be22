#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>
    /// The cost and next step of every cell, to or from the closest of several sources. It is a snapshot: after an
    /// edit it gives the old answers, within its old bounds, and <see cref="IsStale"/> is true until it is updated.
    /// </summary>
    public sealed unsafe partial class AstarField : IDisposable
    {
        private readonly Handle<RawField> handle;

        public AstarField(AstarGrid grid, ReadOnlySpan<Cell> sources, FieldOptions options = default)
        {
            using var map = (grid ?? throw new ArgumentNullException(nameof(grid))).Borrow();
            RawField* field = null;
            Status = Compute(map.Pointer, &field, sources, options);
            handle = new Handle<RawField>(field, nameof(AstarField), native => astar_field_free((RawField*)native));
        }

        public AstarField(AstarGrid grid, Cell source, FieldOptions options = default)
            : this(grid, new ReadOnlySpan<Cell>(&source, 1), options)
        {
        }

        /// <summary>Ok, unless no source was open and on the map, which leaves the field empty.</summary>
        public Status Status { get; private set; }

        public bool IsStale
        {
            get
            {
                using var lease = handle.Borrow();
                int stale;
                Check(astar_field_is_stale(lease.Pointer, &stale));
                return stale != 0;
            }
        }

        /// <summary>Computes it for the grid as it is now. With the same arguments as before, it repairs only what edits touched.</summary>
        public void Update(ReadOnlySpan<Cell> sources, FieldOptions options = default)
        {
            using var lease = handle.Borrow();
            RawField* field = lease.Pointer;
            Status = Compute(null, &field, sources, options);
        }

        public void Update(Cell source, FieldOptions options = default) => Update(new ReadOnlySpan<Cell>(&source, 1), options);

        /// <summary>The cost between a cell and its source; infinite where the field does not reach.</summary>
        public double GetCost(Cell cell)
        {
            using var field = handle.Borrow();
            double cost;
            Check(astar_field_cost(field.Pointer, cell.Raw, &cost));
            return cost;
        }

        /// <summary>The cell one step nearer to the source. At a source, or out of reach, it is the cell itself.</summary>
        public Cell GetNext(Cell cell)
        {
            using var field = handle.Borrow();
            Cell next;
            Check(astar_field_next(field.Pointer, cell.Raw, (RawPoint*)&next));
            return next;
        }

        /// <summary>Where a body should head, along a straight line at any angle. Out of reach, it is the position itself.</summary>
        public MapPosition GetNextPosition(MapPosition position, double radius)
        {
            using var field = handle.Borrow();
            MapPosition next;
            Check(astar_field_next_position(field.Pointer, position.Raw, radius, (RawPosition*)&next));
            return next;
        }

        /// <summary>Gives the costs and next cells of a whole area, row by row. One of the spans may be empty.</summary>
        public void Read(Area area, Span<double> costs, Span<Cell> next = default)
        {
            if (costs.Length != next.Length && !costs.IsEmpty && !next.IsEmpty)
            {
                throw new ArgumentException("must be as long as the costs", nameof(next));
            }
            using var field = handle.Borrow();
            int count = Math.Max(costs.Length, next.Length);
            fixed (double* values = costs)
            fixed (Cell* steps = next)
            {
                Check(astar_field_read(field.Pointer, (RawRect*)&area, values, (RawPoint*)steps, (nuint)count));
            }
        }

        /// <summary>Fills the list with every cell that the field reaches, sources included.</summary>
        public void GetCells(ReusableList<Cell> cells) =>
            handle.Fill(cells, static (field, room, capacity, count) => astar_field_cells(field, (RawPoint*)room, capacity, count));

        public void Dispose() => handle.Dispose();

        /// <summary>Creates the field on the grid if it is null, and else updates it.</summary>
        private static Status Compute(RawGrid* grid, RawField** field, ReadOnlySpan<Cell> sources, in FieldOptions options)
        {
            fixed (Cell* from = sources.Pinnable(), blocked = options.Blocked.Pinnable())
            fixed (Penalty* penalties = options.Penalties.Pinnable())
            fixed (int* costs = options.SourceCosts.Pinnable())
            {
                RawFieldQuery query = options.ToRaw(from, sources.Length, blocked, penalties, costs);
                return Check(*field == null ? astar_field_create(grid, &query, field) : astar_field_update(*field, &query));
            }
        }
    }
}
