#nullable enable
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>What units are to do, in place of what they were doing.</summary>
    public readonly struct CrowdOrder
    {
        private readonly RawOrder raw;

        private CrowdOrder(RawOrder raw) => this.raw = raw;

        /// <summary>Stand, but step aside for others.</summary>
        public static CrowdOrder Stop => new CrowdOrder(new RawOrder { flags = ASTAR_ORDER_STOP });

        /// <summary>Stand, and never be pushed.</summary>
        public static CrowdOrder Hold => new CrowdOrder(new RawOrder { flags = ASTAR_ORDER_HOLD });

        /// <summary>Go to the goal, which may lie in a wall. With a range, rest as soon as it is that near.</summary>
        public static CrowdOrder GoTo(MapPosition goal, double range = 0) => new CrowdOrder(new RawOrder { goal = goal.Raw, range = range });

        /// <summary>Stay within range of another unit, until it is removed. Touching is always near enough.</summary>
        public static CrowdOrder Follow(uint target, double range = 0) =>
            new CrowdOrder(new RawOrder { flags = ASTAR_ORDER_FOLLOW, target = target, range = range });

        internal unsafe RawOrder ToRaw()
        {
            RawOrder sized = raw;
            sized.struct_size = (uint)sizeof(RawOrder);
            return sized;
        }
    }
}
