#nullable enable
using System;
using System.Runtime.InteropServices;
using Astar.Native;

namespace Astar
{
    /// <summary>A cell's position.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Cell : IEquatable<Cell>
    {
        public Cell(int x, int y) => (X, Y) = (x, y);

        public int X { get; }
        public int Y { get; }

        internal RawPoint Raw => new RawPoint { x = X, y = Y };

        public static bool operator ==(Cell left, Cell right) => left.Equals(right);
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        public bool Equals(Cell other) => X == other.X && Y == other.Y;
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(X, Y);
        public override string ToString() => $"({X}, {Y})";
    }
}
