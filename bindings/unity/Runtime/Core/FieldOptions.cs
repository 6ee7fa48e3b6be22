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

        /// <summary>Cells that cost more are left out.</summary>
        public double? MaxCost { get; set; }

        /// <summary>Cells that are walls for this field only.</summary>
        public ReadOnlyMemory<Cell> Blocked { get; set; }

        internal readonly unsafe RawFieldQuery ToRaw(Cell* pinnedSources, int sourceCount, Cell* pinnedBlocked) => new RawFieldQuery
        {
            struct_size = (uint)sizeof(RawFieldQuery),
            flags = (FromSources ? ASTAR_FROM_SOURCES : 0)
                | (AllowBlockedGoal ? ASTAR_ALLOW_BLOCKED_GOAL : 0)
                | (MaxCost.HasValue ? ASTAR_LIMIT_COST : 0),
            max_cost = MaxCost.GetValueOrDefault(),
            sources = (RawPoint*)pinnedSources,
            source_count = (uint)sourceCount,
            blocked = (RawPoint*)pinnedBlocked,
            blocked_count = (uint)Blocked.Length,
        };
    }
}
