#nullable enable
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>An answer. Errors are exceptions, apart from those of the views for jobs in Unity.</summary>
    public enum Status
    {
        Ok = ASTAR_OK,
        NoPath = ASTAR_NO_PATH,
        /// <summary>No goal can be reached, and the path leads to the nearest cell.</summary>
        Partial = ASTAR_PARTIAL,
        StartBlocked = ASTAR_START_BLOCKED,
        GoalBlocked = ASTAR_GOAL_BLOCKED,
        /// <summary>A stepped search has not ended yet.</summary>
        InProgress = ASTAR_IN_PROGRESS,
        /// <summary>An edit may have affected a stepped search.</summary>
        Stale = ASTAR_STALE,
        /// <summary>There is a way, but none within the cost limit.</summary>
        TooFar = ASTAR_TOO_FAR,
        /// <summary>The span holds fewer than <see cref="PathInfo.Count"/> cells. A list grows by itself.</summary>
        BufferTooSmall = ASTAR_ERROR_BUFFER_TOO_SMALL,
        /// <summary>From a view only, as are all that follow: its object has been freed, or it never had one.</summary>
        Disposed = ASTAR_ERROR_NULL_POINTER,
        InvalidArgument = ASTAR_ERROR_INVALID_ARGUMENT,
        OutOfBounds = ASTAR_ERROR_OUT_OF_BOUNDS,
        TooLarge = ASTAR_ERROR_TOO_LARGE,
        OutOfMemory = ASTAR_ERROR_OUT_OF_MEMORY,
        Internal = ASTAR_ERROR_INTERNAL,
        Unsupported = ASTAR_ERROR_UNSUPPORTED,
    }

    /// <summary>The answer to a query, apart from its cells.</summary>
    public readonly struct PathInfo
    {
        private readonly RawPathInfo raw;

        internal PathInfo(in RawPathInfo raw) => this.raw = raw;

        public Status Status => (Status)raw.status;

        /// <summary>Whether there is a path to walk, whole or partial.</summary>
        public bool HasPath => raw.point_count > 0 && raw.status >= 0;

        /// <summary>The number of cells, both ends included; 0 without a path.</summary>
        public int Count => (int)raw.point_count;

        /// <summary>The sum of the steps' costs; 0 without a path.</summary>
        public double Cost => raw.cost;

        /// <summary>Which of the query's goals the path leads to, or closest to.</summary>
        public int GoalIndex => (int)raw.goal_index;

        /// <summary>Where the path begins in the list of <see cref="AstarGrid.FindPaths"/>.</summary>
        public int Offset => (int)raw.offset;

        internal static unsafe RawPathInfo Blank => new RawPathInfo { struct_size = (uint)sizeof(RawPathInfo) };

        public override string ToString() => $"{Status}: {Count} cells, cost {Cost}";
    }
}
