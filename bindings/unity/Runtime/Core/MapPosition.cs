#nullable enable
using System;
using System.Runtime.InteropServices;
using Astar.Native;

namespace Astar
{
    /// <summary>The centre of a body, measured in cells: cell (x, y) covers x to x + 1 and y to y + 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct MapPosition : IEquatable<MapPosition>
    {
        public MapPosition(double x, double y) => (X, Y) = (x, y);

        public double X { get; }
        public double Y { get; }

        /// <summary>The cell that it lies in.</summary>
        public Cell Cell => new Cell((int)Math.Floor(X), (int)Math.Floor(Y));

        internal RawPosition Raw => new RawPosition { x = X, y = Y };

        public static MapPosition CenterOf(Cell cell) => new MapPosition(cell.X + 0.5, cell.Y + 0.5);

        public static bool operator ==(MapPosition left, MapPosition right) => left.Equals(right);
        public static bool operator !=(MapPosition left, MapPosition right) => !left.Equals(right);

        public bool Equals(MapPosition other) => X.Equals(other.X) && Y.Equals(other.Y);
        public override bool Equals(object? obj) => obj is MapPosition other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(X, Y);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
