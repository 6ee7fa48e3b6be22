#nullable enable
using System.Runtime.InteropServices;

namespace Astar
{
    /// <summary>A rectangle of cells. Spans over it run row by row from (X, Y), which may be negative.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly partial struct Area
    {
        public Area(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }

        public bool Contains(Cell cell) =>
            cell.X >= X && cell.Y >= Y && (long)cell.X - X < Width && (long)cell.Y - Y < Height;

        public override string ToString() => $"{Width} x {Height} from ({X}, {Y})";
    }
}
