#nullable enable
using Unity.Collections;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>The options of a <see cref="Query"/>, for a <see cref="GridView"/>. <see cref="PathOptions"/> convert to it.</summary>
    public struct JobOptions
    {
        private uint limits;
        private double maxCost, range;

        public PathOptions Options { get; set; }

        /// <summary>It applies once it has been set.</summary>
        public double MaxCost
        {
            readonly get => maxCost;
            set => (maxCost, limits) = (value, limits | ASTAR_LIMIT_COST);
        }

        /// <summary>It applies once it has been set.</summary>
        public double Range
        {
            readonly get => range;
            set => (range, limits) = (value, limits | ASTAR_IN_RANGE);
        }

        public GridView Sight { get; set; }

        public NativeArray<Cell> Blocked { get; set; }

        public NativeArray<Penalty> Penalties { get; set; }

        internal readonly uint Flags => (uint)Options | limits;

        internal readonly bool HasSightWithoutRange => Sight.Pass.IsIssued && (limits & ASTAR_IN_RANGE) == 0;

        public static implicit operator JobOptions(PathOptions options) => new JobOptions { Options = options };
    }
}
