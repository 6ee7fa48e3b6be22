#nullable enable
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>A legal step or link.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellStep
    {
        /// <summary>Where it leads.</summary>
        public Cell Cell { get; }

        public double Cost { get; }
    }
}
