#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed unsafe partial class AstarGrid
    {
        /// <summary>Whether there is a path. It needs no search.</summary>
        public bool IsReachable(Cell start, Cell goal)
        {
            using var grid = Borrow();
            int reachable;
            Check(astar_is_reachable(grid.Pointer, start.Raw, goal.Raw, &reachable));
            return reachable != 0;
        }

        /// <summary>Whether the unit could walk the straight line between two cells' centres, both ways.</summary>
        public bool HasLineOfSight(Cell from, Cell to)
        {
            using var grid = Borrow();
            int clear;
            Check(astar_line_of_sight(grid.Pointer, from.Raw, to.Raw, &clear));
            return clear != 0;
        }

        /// <summary>Whether two cells see each other. Only this grid's walls stop sight, and either end may be one.</summary>
        public bool CanSee(Cell from, Cell to)
        {
            using var grid = Borrow();
            int visible;
            Check(astar_can_see(grid.Pointer, from.Raw, to.Raw, &visible));
            return visible != 0;
        }

        /// <summary>Fills the list with the cells within range that the eye can see, walls included, row by row.</summary>
        public void FindVisibleCells(Cell eye, double range, ReusableList<Cell> cells) =>
            handle.Fill(cells, (eye, range), static (grid, view, room, capacity, count) =>
                astar_visible_cells(grid, view.eye.Raw, view.range, (RawPoint*)room, capacity, count));

        /// <summary>The closest cell at which the unit can stand, or null if there is none. The given one may lie off the map.</summary>
        public Cell? FindClosestOpen(Cell cell)
        {
            using var grid = Borrow();
            Cell closest;
            return Check(astar_closest_open(grid.Pointer, cell.Raw, (RawPoint*)&closest)) == Status.Ok ? closest : null;
        }

        /// <summary>Fills the list with the legal links and steps from a cell.</summary>
        public void GetSteps(Cell from, ReusableList<CellStep> steps) =>
            handle.Fill(steps, from, static (grid, cell, room, capacity, count) =>
                astar_steps(grid, cell.Raw, (RawStep*)room, capacity, count));

        /// <summary>The number of cells at the front of an old path that can still be walked.</summary>
        /// <param name="path">The path, or what remains of it.</param>
        /// <param name="options">Those that the path was found with.</param>
        public int CheckPath(ReadOnlySpan<Cell> path, PathOptions options = PathOptions.None)
        {
            using var grid = Borrow();
            nuint legal;
            fixed (Cell* cells = path.Pinnable())
            {
                Check(astar_check_path(grid.Pointer, (RawPoint*)cells, (nuint)path.Length, Query.FormFlags(options), &legal));
            }
            return (int)legal;
        }

        /// <summary>Whether walls at these cells would part the goal from any of the starts that reach it now.</summary>
        public bool WouldBlock(ReadOnlySpan<Cell> cells, ReadOnlySpan<Cell> starts, Cell goal)
        {
            using var grid = Borrow();
            int blocks;
            fixed (Cell* walls = cells.Pinnable(), from = starts.Pinnable())
            {
                Check(astar_would_block(
                    grid.Pointer, (RawPoint*)walls, (nuint)cells.Length, (RawPoint*)from, (nuint)starts.Length, goal.Raw, &blocks));
            }
            return blocks != 0;
        }

        /// <summary>Fills the list with every cell for which <see cref="WouldBlock"/> alone would be true.</summary>
        public void FindChokePoints(ReadOnlySpan<Cell> starts, Cell goal, ReusableList<Cell> chokePoints)
        {
            using var grid = Borrow();
            int status;
            nuint count = 0;
            do
            {
                Cell[] room = ReusableList<Cell>.Room(chokePoints);
                if (starts.Overlaps(room)) throw new ArgumentException("must not hold the starts", nameof(chokePoints));
                fixed (Cell* from = starts.Pinnable(), cells = room)
                {
                    status = astar_choke_points(
                        grid.Pointer, (RawPoint*)from, (nuint)starts.Length, goal.Raw, (RawPoint*)cells, (nuint)room.Length, &count);
                }
            }
            while (!chokePoints.Accept(status, count));
        }
    }
}
