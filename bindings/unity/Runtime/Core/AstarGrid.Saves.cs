#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed unsafe partial class AstarGrid
    {
        /// <summary>Creates the grid that was saved. Spoiled bytes throw <see cref="System.IO.InvalidDataException"/>.</summary>
        public static AstarGrid Load(ReadOnlySpan<byte> save)
        {
            fixed (byte* bytes = save.Pinnable())
            {
                RawGrid* grid;
                Check(astar_load(bytes, (nuint)save.Length, &grid));
                return new AstarGrid(grid);
            }
        }

        /// <summary>The bounds, cells, exits, edges, links and this grid's rules, as the same bytes on every platform.</summary>
        public byte[] Save()
        {
            var save = new ReusableList<byte>(0);
            Save(save);
            return save.Detach();
        }

        /// <summary>Fills the list with the bytes of <see cref="Save()"/>.</summary>
        public void Save(ReusableList<byte> save) =>
            handle.Fill(save, static (grid, room, capacity, count) => astar_save(grid, (byte*)room, capacity, count));
    }
}
