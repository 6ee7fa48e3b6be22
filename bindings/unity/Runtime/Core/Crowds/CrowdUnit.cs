#nullable enable
using Astar.Native;

namespace Astar
{
    /// <summary>A unit to add to a crowd.</summary>
    public struct CrowdUnit
    {
        public CrowdUnit(MapPosition position) : this() => Position = position;

        public MapPosition Position { get; set; }

        /// <summary>In cells a tick on ground of cost 1, at most 1; 0 means 0.1.</summary>
        public double Speed { get; set; }

        /// <summary>From 1/16 to half of its kind's size; 0 means 0.4 of that size. On tiles it has no effect.</summary>
        public double Radius { get; set; }

        /// <summary>Only units of one team push each other.</summary>
        public int Team { get; set; }

        /// <summary>0 for the crowd's own grid, or what <see cref="AstarCrowd.AddKind"/> returned.</summary>
        public int Kind { get; set; }

        internal readonly unsafe RawUnit ToRaw() => new RawUnit
        {
            struct_size = (uint)sizeof(RawUnit),
            position = Position.Raw,
            speed = Speed,
            radius = Radius,
            team = (uint)Team,
            kind = (uint)Kind,
        };
    }
}
