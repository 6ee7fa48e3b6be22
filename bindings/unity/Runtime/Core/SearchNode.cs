#nullable enable
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>What a stepped search knows of one cell.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SearchNode
    {
        public Cell Cell { get; }

        /// <summary>The cell before it on the best way so far. The start is its own parent.</summary>
        public Cell Parent { get; }

        /// <summary>G + H.</summary>
        public double F { get; }

        /// <summary>The cost from the start.</summary>
        public double G { get; }

        /// <summary>The estimate of the cost that remains.</summary>
        public double H { get; }
    }
}
