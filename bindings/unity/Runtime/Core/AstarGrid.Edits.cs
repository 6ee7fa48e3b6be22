#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed unsafe partial class AstarGrid
    {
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

        public void GetExits(Area area, Span<Exits> exits)
        {
            using var grid = Borrow();
            fixed (Exits* masks = exits)
            {
                Check(astar_get_exits(grid.Pointer, (RawRect*)&area, (byte*)masks, (nuint)exits.Length));
            }
        }

        public Exits GetExits(Cell cell)
        {
            Exits exits;
            GetExits(new Area(cell.X, cell.Y, 1, 1), new Span<Exits>(&exits, 1));
            return exits;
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

        /// <summary>Fills the list with all the links, row by row by where they begin.</summary>
        public void GetLinks(ReusableList<CellLink> links) =>
            handle.Fill(links, static (grid, room, capacity, count) => astar_get_links(grid, (RawLink*)room, capacity, count));

        /// <summary>
        /// Gives a value to the edge between two cells that share a side, or to their link: a river, a gate or a cliff.
        /// The way back has a value of its own. Each kind of unit prices it by its <see cref="Rules.EdgeCosts"/>.
        /// </summary>
        public void SetEdge(Cell from, Cell to, byte value)
        {
            using var grid = Borrow();
            Check(astar_set_edge(grid.Pointer, from.Raw, to.Raw, value));
        }

        public byte GetEdge(Cell from, Cell to)
        {
            using var grid = Borrow();
            byte value;
            Check(astar_get_edge(grid.Pointer, from.Raw, to.Raw, &value));
            return value;
        }

        /// <summary>Gives the map other bounds, for every grid that shares it. Cells keep their coordinates, and new ones are 0.</summary>
        public void Resize(Area bounds)
        {
            using var grid = Borrow();
            Check(astar_resize(grid.Pointer, (RawRect*)&bounds));
        }
    }
}
