#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>How a field is computed, apart from its sources.</summary>
    public struct FieldOptions
    {
        /// <summary>Count the cost of leaving the sources (where can this unit move), not of reaching them.</summary>
        public bool FromSources { get; set; }

        /// <summary>A source may be a wall or a blocked cell, to attack or open it.</summary>
        public bool AllowBlockedGoal { get; set; }

        /// <summary>The sources are threats, and the field leads away from them. The lower a cell's cost, the safer it is.</summary>
        public bool Flee { get; set; }

        /// <summary>Cells that cost more are left out.</summary>
        public double? MaxCost { get; set; }

        /// <summary>Cells that are walls for this field only.</summary>
        public ReadOnlyMemory<Cell> Blocked { get; set; }

        /// <summary>Cells that cost more for this field only.</summary>
        public ReadOnlyMemory<Penalty> Penalties { get; set; }

        /// <summary>A cost to start from for each source, from 0 to 65535. Empty: 0 for all.</summary>
        public ReadOnlyMemory<int> SourceCosts { get; set; }

        internal readonly unsafe RawFieldQuery ToRaw(
            Cell* pinnedSources, int sourceCount, Cell* pinnedBlocked, Penalty* pinnedPenalties, int* pinnedSourceCosts)
        {
            if (!SourceCosts.IsEmpty && SourceCosts.Length != sourceCount)
            {
                throw new ArgumentException("SourceCosts must hold one cost for each source");
            }
            return new RawFieldQuery
            {
                struct_size = (uint)sizeof(RawFieldQuery),
                flags = (FromSources ? ASTAR_FROM_SOURCES : 0)
                    | (AllowBlockedGoal ? ASTAR_ALLOW_BLOCKED_GOAL : 0)
                    | (Flee ? ASTAR_FLEE : 0)
                    | (MaxCost.HasValue ? ASTAR_LIMIT_COST : 0),
                max_cost = MaxCost.GetValueOrDefault(),
                sources = (RawPoint*)pinnedSources,
                source_count = (uint)sourceCount,
                source_costs = (uint*)pinnedSourceCosts,
                blocked = (RawPoint*)pinnedBlocked,
                blocked_count = (uint)Blocked.Length,
                penalties = (RawPenalty*)pinnedPenalties,
                penalty_count = (uint)Penalties.Length,
            };
        }
    }
}
