using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Unity.Collections;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class JobTests
    {
        public static void TheViewsKeepToWhatBurstCompiles()
        {
            Equal("", Show(BurstRules.Breaches(typeof(GridView), typeof(FieldView), typeof(CrowdView), typeof(JobOptions))));
            Equal("", Show(BurstRules.Breaches(typeof(PathInfo), typeof(CrowdUnitState), typeof(Penalty))));
            string managed = Show(BurstRules.Breaches(typeof(AstarGrid), typeof(Query)));
            True(new[] { "astar_is_reachable takes a struct", "uses throw", "holds a" }.All(managed.Contains));
        }

        public static void AViewAnswersAsItsGridDoes()
        {
            using var grid = Draw("...#./.....", Moves.Eight);
            using var room = new NativeArray<Cell>(9, Allocator.Temp);
            using var route = new NativeArray<MapPosition>(9, Allocator.Temp);
            using var cells = ArrayOf(At(1, 0), At(4, 1));
            using var penalties = ArrayOf(new Penalty(At(1, 1), 5));
            var (path, positions) = (new ReusableList<Cell>(), new ReusableList<MapPosition>());
            var (start, goal, from, to) = (At(0, 0), At(4, 0), new MapPosition(0.5, 0.5), new MapPosition(4.5, 0.5));
            foreach (var (query, options) in new (Query, JobOptions)[]
            {
                (new Query(start, goal), default),
                (new Query(start, goal) { MaxCost = 2 }, new JobOptions { MaxCost = 2 }),
                (new Query(start, goal) { Range = 2, Sight = grid }, new JobOptions { Range = 2, Sight = grid.View }),
                (new Query(start, goal, PathOptions.Nearest) { Blocked = cells.ToArray(), Penalties = penalties.ToArray() },
                    new JobOptions { Options = PathOptions.Nearest, Blocked = cells, Penalties = penalties }),
            })
            {
                Equal(grid.FindPath(query, path).ToString(), grid.View.FindPath(start, goal, room, options).ToString());
                Equal(Show(path), Show(room.ToArray().Take(path.Count)));
                var request = new RouteQuery(from, to, 0.3, query.Options) { MaxCost = query.MaxCost, Range = query.Range };
                (request.Sight, request.Blocked, request.Penalties) = (query.Sight, query.Blocked, query.Penalties);
                Equal(grid.FindRoute(request, positions).ToString(), grid.View.FindRoute(from, to, 0.3, route, options).ToString());
                Equal(Show(positions), Show(route.ToArray().Take(positions.Count)));
            }
            Equal(1, grid.View.FindPath(goal, cells, room).GoalIndex);
            using var line = ArrayOf(from, to);
            using var values = new NativeArray<byte>(2, Allocator.Temp);
            Equal((Status.Ok, 1), (grid.View.CheckPath(cells, out int legal), legal));
            Equal((Status.Ok, 1), (grid.View.CheckRoute(line, 0.3, out legal), legal));
            Equal((Status.Ok, "1 0"), (grid.View.GetCells(new Area(2, 0, 2, 1), values), Show(values.ToArray())));
        }

        public static void ReachabilityAgreesAcrossLedgesAndFreeLinks()
        {
            using var grid = Draw("..#./.##./..#.");
            grid.SetExits(At(0, 1), Exits.Up);
            grid.SetLink(At(1, 2), At(3, 2), 0);
            Cell[] cells = Enumerable.Range(0, 12).Select(index => At(index % 4, index / 4)).ToArray();
            True(cells.All(start => cells.All(goal => grid.IsReachable(start, goal) == grid.View.IsReachable(start, goal))));
        }

        public static void FieldsAndCrowdsHaveViews()
        {
            using var grid = Open(3, 1);
            using var field = new AstarField(grid, At(0, 0));
            Equal((Status.Ok, 2.0, At(1, 0)), (field.View.Read(At(2, 0), out double cost, out Cell next), cost, next));
            Equal((Status.OutOfBounds, double.PositiveInfinity, At(9, 0)), (field.View.Read(At(9, 0), out cost, out next), cost, next));
            using var crowd = new AstarCrowd(grid, CrowdMode.Tiles);
            using var ids = ArrayOf(crowd.Add(new CrowdUnit(new MapPosition(0.5, 0.5)) { Speed = 0.5 }));
            using var states = new NativeArray<CrowdUnitState>(1, Allocator.Temp);
            crowd.Order(ids[0], CrowdOrder.GoTo(new MapPosition(2.5, 0.5)));
            Equal((Status.Ok, Status.Ok, 0.5), (crowd.View.Step(), crowd.View.Read(ids, states), states[0].Progress));
            Equal(Status.BufferTooSmall, crowd.View.Read(ids, default));
        }

        public static void MisuseIsAStatusAndAnOldViewNeverReachesANewGrid()
        {
            using var room = new NativeArray<Cell>(2, Allocator.Temp);
            var old = Open(3, 1);
            GridView stale = old.View;
            old.Dispose();
            using var grid = Open(3, 1);
            Status Find(GridView view, Cell goal, JobOptions options = default) => view.FindPath(At(0, 0), goal, room, options).Status;
            Equal((Status.Ok, Status.Disposed, Status.Disposed), (Find(grid.View, At(1, 0)), Find(stale, At(1, 0)), Find(default, At(1, 0))));
            Equal(Status.Disposed, Find(grid.View, At(1, 0), new JobOptions { Range = 1, Sight = stale }));
            Equal(Status.InvalidArgument, Find(grid.View, At(1, 0), new JobOptions { Sight = grid.View }));
            Equal(Status.InvalidArgument, Find(grid.View, At(1, 0), new JobOptions { Blocked = room }));
            Equal((Status.BufferTooSmall, Status.OutOfBounds), (Find(grid.View, At(2, 0)), Find(grid.View, At(3, 0))));
        }

        public static unsafe void AnObjectIsNotFreedWhileAJobIsInside()
        {
            int freed = 0;
            var handle = new Native.Handle<int>((int*)8, "owner", _ => Interlocked.Increment(ref freed));
            Native.Pass pass = handle.GetPass();
            void* inside = pass.Enter();
            Task disposing = Task.Run(handle.Dispose);
            for (void* entered; (entered = pass.Enter()) != null;) pass.Leave(entered);
            Equal((false, 0), (disposing.Wait(20), freed));
            pass.Leave(inside);
            disposing.Wait();
            Equal(1, freed);
        }

        private static NativeArray<T> ArrayOf<T>(params T[] items) where T : struct => new NativeArray<T>(items, Allocator.Temp);
    }
}
