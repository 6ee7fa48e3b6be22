#nullable enable
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>A link, as it was set.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellLink
    {
        public Cell From { get; }
        public Cell To { get; }
        public int Cost { get; }

        /// <summary>The value that <see cref="AstarGrid.SetEdge"/> gave it.</summary>
        public int Edge { get; }
    }
}
