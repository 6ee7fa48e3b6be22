#nullable enable
using Astar.Native;
using Unity.Collections;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed partial class AstarGrid
    {
        /// <summary>The grid's queries for a job. It does not keep the grid alive.</summary>
        public GridView View => new GridView(handle.GetPass());
    }

    /// <summary>
    /// A grid's queries as a plain struct, for jobs and Burst. They mean what those of <see cref="AstarGrid"/> do, but an
    /// error is a negative <see cref="Status"/>, since Burst cannot catch an exception.
    /// </summary>
    public readonly unsafe struct GridView
    {
        internal GridView(Pass pass) => Pass = pass;

        internal Pass Pass { get; }

        /// <summary>Writes a shortest path to the front of the array. It is never cut short: see <see cref="Status.BufferTooSmall"/>.</summary>
        public PathInfo FindPath(Cell start, Cell goal, NativeArray<Cell> path, JobOptions options = default) =>
            FindPath(Query.Plain(start, goal, PathOptions.None), default, ArrayMemory.ToWrite(path), options);

        /// <summary>Writes the path to the goal that is cheapest to reach.</summary>
        public PathInfo FindPath(Cell start, NativeArray<Cell> goals, NativeArray<Cell> path, JobOptions options = default) =>
            FindPath(Query.Plain(start, default, (PathOptions)ASTAR_GOAL_LIST), ArrayMemory.ToRead(goals), ArrayMemory.ToWrite(path), options);

        public PathInfo FindRoute(
            MapPosition start, MapPosition goal, double radius, NativeArray<MapPosition> route, JobOptions options = default)
        {
            ArrayMemory blocked = ArrayMemory.ToRead(options.Blocked), penalties = ArrayMemory.ToRead(options.Penalties);
            ArrayMemory room = ArrayMemory.ToWrite(route);
            var query = new RawRouteQuery
            {
                struct_size = (uint)sizeof(RawRouteQuery),
                flags = options.Flags,
                start = start.Raw,
                goal = goal.Raw,
                radius = radius,
                max_cost = options.MaxCost,
                range = options.Range,
                blocked = (RawPoint*)blocked.First,
                blocked_count = blocked.Count,
                penalties = (RawPenalty*)penalties.First,
                penalty_count = penalties.Count,
            };
            RawPathInfo info = PathInfo.Blank;
            info.status = ASTAR_ERROR_INVALID_ARGUMENT;
            if (options.HasSightWithoutRange) return new PathInfo(info);
            RawGrid* grid = Enter(options.Sight, out query.sight);
            info.status = astar_find_route(grid, &query, (RawPosition*)room.First, (nuint)room.Count, &info);
            Leave(grid, options.Sight, query.sight);
            return new PathInfo(info);
        }

        /// <summary>Whether there is a path. After an error it is false.</summary>
        public bool IsReachable(Cell start, Cell goal)
        {
            // astar_is_reachable takes structs by value, which Burst cannot pass. A query with no budget tells the same.
            Status status = FindPath(start, goal, default, new JobOptions { Options = PathOptions.CostOnly, MaxCost = 0 }).Status;
            return status == Status.Ok || status == Status.TooFar;
        }

        /// <summary>Gives the number of cells at the front of an old path that can still be walked.</summary>
        public Status CheckPath(NativeArray<Cell> path, out int legal, PathOptions options = PathOptions.None)
        {
            ArrayMemory cells = ArrayMemory.ToRead(path);
            nuint count = 0;
            var grid = (RawGrid*)Pass.Enter();
            int status = astar_check_path(grid, (RawPoint*)cells.First, (nuint)cells.Count, Query.FormFlags(options), &count);
            Pass.Leave(grid);
            legal = (int)count;
            return (Status)status;
        }

        /// <summary>Gives the number of positions at the front of an old route that the body can still get to.</summary>
        public Status CheckRoute(NativeArray<MapPosition> route, double radius, out int legal)
        {
            ArrayMemory positions = ArrayMemory.ToRead(route);
            nuint count = 0;
            var grid = (RawGrid*)Pass.Enter();
            int status = astar_check_route(grid, (RawPosition*)positions.First, (nuint)positions.Count, radius, &count);
            Pass.Leave(grid);
            legal = (int)count;
            return (Status)status;
        }

        public Status GetCells(Area area, NativeArray<byte> cells)
        {
            ArrayMemory room = ArrayMemory.ToWrite(cells);
            var grid = (RawGrid*)Pass.Enter();
            int status = astar_get_cells(grid, (RawRect*)&area, (byte*)room.First, (nuint)room.Count);
            Pass.Leave(grid);
            return (Status)status;
        }

        private PathInfo FindPath(RawQuery query, ArrayMemory goals, ArrayMemory room, JobOptions options)
        {
            ArrayMemory blocked = ArrayMemory.ToRead(options.Blocked), penalties = ArrayMemory.ToRead(options.Penalties);
            query.flags |= options.Flags;
            query.max_cost = options.MaxCost;
            query.range = options.Range;
            query.goals = (RawPoint*)goals.First;
            query.goal_count = goals.Count;
            query.blocked = (RawPoint*)blocked.First;
            query.blocked_count = blocked.Count;
            query.penalties = (RawPenalty*)penalties.First;
            query.penalty_count = penalties.Count;
            RawPathInfo info = PathInfo.Blank;
            info.status = ASTAR_ERROR_INVALID_ARGUMENT;
            if (options.HasSightWithoutRange || room.Overlaps(goals) || room.Overlaps(blocked)) return new PathInfo(info);
            RawGrid* grid = Enter(options.Sight, out query.sight);
            info.status = astar_find_path(grid, &query, (RawPoint*)room.First, (nuint)room.Count, &info);
            Leave(grid, options.Sight, query.sight);
            return new PathInfo(info);
        }

        /// <summary>Null, which the library refuses, if either grid is gone.</summary>
        private RawGrid* Enter(GridView sight, out RawGrid* seen)
        {
            seen = (RawGrid*)sight.Pass.Enter();
            return seen == null && sight.Pass.IsIssued ? null : (RawGrid*)Pass.Enter();
        }

        private void Leave(RawGrid* grid, GridView sight, RawGrid* seen)
        {
            Pass.Leave(grid);
            sight.Pass.Leave(seen);
        }
    }
}
