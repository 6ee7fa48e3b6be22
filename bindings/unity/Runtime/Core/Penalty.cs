#nullable enable
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>An extra cost, from 0 to 65535, for each step into a cell. Those of one cell add up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Penalty
    {
        public Penalty(Cell cell, int cost) => (Cell, Cost) = (cell, cost);

        public Cell Cell { get; }
        public int Cost { get; }
    }
}
