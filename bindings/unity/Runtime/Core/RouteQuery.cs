#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>A request for a route. What it shares with a <see cref="Query"/> means the same.</summary>
    public struct RouteQuery
    {
        public RouteQuery(MapPosition start, MapPosition goal, double radius, PathOptions options = PathOptions.None) : this() =>
            (Start, Goal, Radius, Options) = (start, goal, radius, options);

        /// <summary>If the body does not fit there, the route begins at the closest position where it does.</summary>
        public MapPosition Start { get; set; }

        public MapPosition Goal { get; set; }

        /// <summary>From 0, which is a point, to half the unit's size.</summary>
        public double Radius { get; set; }

        /// <summary><see cref="PathOptions.Nearest"/> and <see cref="PathOptions.CostOnly"/>.</summary>
        public PathOptions Options { get; set; }

        /// <summary>It applies to the path of steps that the route is made from.</summary>
        public double? MaxCost { get; set; }

        public ReadOnlyMemory<Cell> Blocked { get; set; }

        public ReadOnlyMemory<Penalty> Penalties { get; set; }

        public double? Range { get; set; }

        public AstarGrid? Sight { get; set; }

        internal readonly unsafe RawRouteQuery ToRaw(Cell* pinnedBlocked, Penalty* pinnedPenalties, RawGrid* sight) => new RawRouteQuery
        {
            struct_size = (uint)sizeof(RawRouteQuery),
            flags = (uint)Options | (MaxCost.HasValue ? ASTAR_LIMIT_COST : 0) | (Range.HasValue ? ASTAR_IN_RANGE : 0),
            start = Start.Raw,
            goal = Goal.Raw,
            radius = Radius,
            max_cost = MaxCost.GetValueOrDefault(),
            range = Range.GetValueOrDefault(),
            sight = sight,
            blocked = (RawPoint*)pinnedBlocked,
            blocked_count = (uint)Blocked.Length,
            penalties = (RawPenalty*)pinnedPenalties,
            penalty_count = (uint)Penalties.Length,
        };
    }
}
