#nullable enable
using System.Runtime.InteropServices;
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>Where a unit is, and how it fares.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CrowdUnitState
    {
        private readonly RawUnitState raw;

        /// <summary>InProgress under way, Ok at rest, and Partial at rest as near as it could get.</summary>
        public Status Status => (Status)raw.status;

        public MapPosition Position => new MapPosition(raw.position.x, raw.position.y);

        /// <summary>How far it walked or was pushed in the last tick.</summary>
        public MapPosition Velocity => new MapPosition(raw.velocity.x, raw.velocity.y);

        /// <summary>The cell that it stands on or is leaving; for a large unit, that of least x and y.</summary>
        public Cell Cell => new Cell(raw.cell.x, raw.cell.y);

        /// <summary>On tiles, the cell that it is entering. Else the same as <see cref="Cell"/>.</summary>
        public Cell Next => new Cell(raw.next.x, raw.next.y);

        /// <summary>How much of the way from <see cref="Cell"/> to <see cref="Next"/> lies behind it, from 0 to 1.</summary>
        public double Progress => raw.progress;

        /// <summary>The library writes straight into the states, and takes the size of all from the first.</summary>
        internal static unsafe int Read(RawCrowd* crowd, uint* ids, int count, CrowdUnitState* states)
        {
            var first = (RawUnitState*)states;
            if (count > 0) first->struct_size = (uint)sizeof(RawUnitState);
            return astar_crowd_read(crowd, ids, (nuint)count, first, (nuint)sizeof(RawUnitState));
        }
    }
}
