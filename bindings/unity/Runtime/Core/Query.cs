#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    [Flags]
    public enum PathOptions
    {
        None = 0,
        /// <summary>Only the ends, the turns, and both ends of any link or step round the world.</summary>
        Waypoints = (int)ASTAR_WAYPOINTS,
        /// <summary>If no goal can be reached, go to the closest cell, with <see cref="Status.Partial"/>.</summary>
        Nearest = (int)ASTAR_NEAREST,
        /// <summary>Waypoints joined by straight lines at any angle.</summary>
        Smooth = (int)ASTAR_SMOOTH,
        /// <summary>The status, count and cost, and no cells.</summary>
        CostOnly = (int)ASTAR_COST_ONLY,
        /// <summary>The path may end on a wall or a blocked cell, to attack or open it.</summary>
        AllowBlockedGoal = (int)ASTAR_ALLOW_BLOCKED_GOAL,
        /// <summary>A unit that stands in a wall walks out of it, by the fewest steps.</summary>
        AllowBlockedStart = (int)ASTAR_ALLOW_BLOCKED_START,
        /// <summary>For an <see cref="AstarSearch"/> only: use no estimate.</summary>
        Blind = (int)ASTAR_BLIND,
    }

    /// <summary>A request for a path.</summary>
    public struct Query
    {
        private readonly bool hasGoalList;

        public Query(Cell start, Cell goal, PathOptions options = PathOptions.None) : this() =>
            (Start, Goal, Options) = (start, goal, options);

        /// <summary>Asks for the goal that is cheapest to reach. Those off the map are left out, and with none there is no path.</summary>
        public Query(Cell start, ReadOnlyMemory<Cell> goals, PathOptions options = PathOptions.None) : this() =>
            (Start, Goals, Options, hasGoalList) = (start, goals, options, true);

        public Cell Start { get; set; }

        /// <summary>Where the path ends, unless the query was made with <see cref="Goals"/>.</summary>
        public Cell Goal { get; set; }

        public ReadOnlyMemory<Cell> Goals { get; }

        public PathOptions Options { get; set; }

        /// <summary>The most that the path may cost, inclusive.</summary>
        public double? MaxCost { get; set; }

        /// <summary>Cells that are walls for this query only, such as other units. The start and cells off the map are left out.</summary>
        public ReadOnlyMemory<Cell> Blocked { get; set; }

        /// <summary>Cells that cost more for this query only.</summary>
        public ReadOnlyMemory<Penalty> Penalties { get; set; }

        /// <summary>Stop at the cheapest cell within this range of a goal, which may be a wall. It is measured in steps on open ground.</summary>
        public double? Range { get; set; }

        /// <summary>With a <see cref="Range"/>: the end must also see the goal, past the walls of this grid of the same map.</summary>
        public AstarGrid? Sight { get; set; }

        /// <summary>The options that say how a path is to be read.</summary>
        internal static uint FormFlags(PathOptions options) =>
            (uint)(options & ~(PathOptions.Nearest | PathOptions.Blind | PathOptions.AllowBlockedStart));

        internal static unsafe RawQuery Plain(Cell start, Cell goal, PathOptions options) =>
            new RawQuery { struct_size = (uint)sizeof(RawQuery), flags = (uint)options, start = start.Raw, goal = goal.Raw };

        internal readonly unsafe RawQuery ToRaw(Cell* pinnedGoals, Cell* pinnedBlocked, Penalty* pinnedPenalties, RawGrid* sight)
        {
            RawQuery raw = Plain(Start, Goal, Options);
            raw.flags |= (MaxCost.HasValue ? ASTAR_LIMIT_COST : 0) | (hasGoalList ? ASTAR_GOAL_LIST : 0)
                | (Range.HasValue ? ASTAR_IN_RANGE : 0);
            raw.max_cost = MaxCost.GetValueOrDefault();
            raw.goals = (RawPoint*)pinnedGoals;
            raw.goal_count = (uint)Goals.Length;
            raw.blocked = (RawPoint*)pinnedBlocked;
            raw.blocked_count = (uint)Blocked.Length;
            raw.penalties = (RawPenalty*)pinnedPenalties;
            raw.penalty_count = (uint)Penalties.Length;
            raw.range = Range.GetValueOrDefault();
            raw.sight = sight;
            return raw;
        }
    }
}
