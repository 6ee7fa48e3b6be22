using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Astar.Native;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class SafetyTests
    {
        public static void BadArgumentsThrowWithTheLibrarysMessage()
        {
            using var grid = Open(3, 3);
            using var field = new AstarField(grid, At(0, 0));
            var path = new ReusableList<Cell> { At(1, 1) };
            Throws<ArgumentException>(() => _ = new AstarGrid(new Area(0, 0, 9, 9), new byte[3]), "count does not match");
            Throws<ArgumentException>(() => Open(2, 2, (Moves)99), "invalid argument");
            Throws<ArgumentOutOfRangeException>(() => _ = new AstarGrid(new Area(0, 0, 1 << 20, 1), null), "past a limit");
            Throws<ArgumentOutOfRangeException>(() => grid.FindPath(At(0, 0), At(3, 0), path), "outside the grid");
            Throws<ArgumentOutOfRangeException>(() => grid[At(int.MinValue, int.MaxValue)] = 1, "outside the grid");
            Throws<NotSupportedException>(() => grid.FindPath(At(0, 0), At(1, 0), path, PathOptions.Blind), "no meaning");
            Throws<ArgumentException>(() => grid.FindPath(new Query { MaxCost = double.NaN }, path));
            Throws<ArgumentException>(() => grid.GetCells(grid.Bounds, new byte[8]));
            Throws<ArgumentException>(() => field.Read(grid.Bounds, new double[8]));
            Equal("(1, 1)", Show(path));
            Throws<ArgumentOutOfRangeException>(() => grid.FindPaths(new[] { new Query(At(7, 7), At(0, 0)) }, path, new PathInfo[1]));
        }

        public static void WhatTheLibraryCannotSeeIsRefusedBeforeIt()
        {
            using var grid = Open(3, 3);
            using var field = new AstarField(grid, At(0, 0));
            using var search = new AstarSearch(grid, default);
            var path = new ReusableList<Cell> { At(1, 1) };
            Throws<ArgumentException>(() => grid.Share(new Rules { Costs = new byte[255] }), "256");
            Throws<ArgumentException>(() => grid.Share(new Rules { EdgeCosts = new byte[255] }), "256");
            Throws<ArgumentException>(() => field.Update(At(0, 0), new FieldOptions { SourceCosts = new int[2] }), "each source");
            Throws<ArgumentException>(() => grid.FindPath(new Query { Sight = grid }, path), "needs a Range");
            Throws<ArgumentException>(() => field.Read(grid.Bounds, new double[9], new Cell[1]));
            Throws<ArgumentException>(() => grid.FindPaths(new Query[2], path, new PathInfo[1]));
            Throws<ArgumentException>(() => grid.FindPath(new Query { Blocked = path }, path), "must not hold");
            Throws<ArgumentException>(() => grid.FindChokePoints(path, At(0, 0), path), "must not hold");
            Throws<ArgumentOutOfRangeException>(() => grid.SetLink(At(0, 0), At(2, 2), -1));
            Throws<ArgumentOutOfRangeException>(() => grid.Share(new Rules { AgentSize = -1 }));
            Throws<ArgumentOutOfRangeException>(() => grid.Bake(-1));
            Throws<ArgumentOutOfRangeException>(() => search.Step(-1));
            Throws<ArgumentOutOfRangeException>(() => _ = path[1]);
            Throws<ArgumentNullException>(() => search.GetOpen(null));
            Throws<ArgumentNullException>(() => _ = new AstarField(null, At(0, 0)));
        }

        public static void ObjectsOutliveTheirGridAndRefuseCallsOnceDisposed()
        {
            var grid = Open(3, 1);
            var (shared, field, search) = (grid.Share(Moves.Eight), new AstarField(grid, At(0, 0)), new AstarSearch(grid, default));
            grid.Dispose();
            grid.Dispose();
            Throws<ObjectDisposedException>(() => grid.IsReachable(default, default), nameof(AstarGrid));
            Throws<ObjectDisposedException>(() => _ = new AstarSearch(grid, default));
            True(shared.IsReachable(At(0, 0), At(2, 0)));
            shared.Dispose();
            field.Update(At(2, 0));
            Equal((2.0, Status.Ok), (field.GetCost(At(0, 0)), search.Step(9)));
            field.Dispose();
            search.Dispose();
            Throws<ObjectDisposedException>(() => field.GetCost(default), nameof(AstarField));
            Throws<ObjectDisposedException>(() => search.Step(), nameof(AstarSearch));
        }

        public static unsafe void AHandleIsFreedOnceAfterItsLastCall()
        {
            int freed = 0;
            var handle = new Handle<int>((int*)8, "owner", _ => freed++);
            using (handle.Borrow())
            {
                handle.Dispose();
                Throws<ObjectDisposedException>(() => handle.Borrow());
                Equal(0, freed);
            }
            handle.Dispose();
            Equal(1, freed);
        }

        public static void TheCollectorFreesAForgottenGrid()
        {
            using var grid = Open(256, 256);
            long alone = grid.GetMemoryUsage(), shared = 0;
            // On a thread that ends, since Mono keeps whatever a live stack might point to.
            var thread = new Thread(() => shared = grid.Share(new Rules { AgentSize = 2 }).GetMemoryUsage());
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            True(grid.GetMemoryUsage() - alone < (shared - alone) / 2);
        }

        public static void ThreadsQueryEditAndBakeWhileTheGridIsDisposed()
        {
            for (int round = 0; round < 10; round++)
            {
                var grid = Open(48, 48);
                using var busy = new CountdownEvent(4);
                var path = new ThreadLocal<ReusableList<Cell>>(() => new ReusableList<Cell>(0));
                void Find() => Equal(47.0, grid.FindPath(At(0, 0), At(47, 0), path.Value).Cost);
                Task[] tasks = new Action[] { Find, Find, () => grid[At(9, 9)] ^= 1, () => grid.Bake() }
                    .Select(call => Task.Factory.StartNew(() => RepeatUntilDisposed(call, busy), TaskCreationOptions.LongRunning))
                    .ToArray();
                busy.Wait();
                grid.Dispose();
                Task.WaitAll(tasks);
            }
        }

        public static void WarmCallsMakeNoGarbage()
        {
            using var grid = Open(16, 16, Moves.Eight);
            Cell[] some = { At(5, 5), At(9, 2) };
            Query[] queries = { new Query(At(0, 0), some), new Query(At(0, 0), At(15, 9)) { Blocked = some, MaxCost = 99 } };
            using var field = new AstarField(grid, some);
            using var search = new AstarSearch(grid, queries[0]);
            var (path, nodes) = (new ReusableList<Cell>(0), new ReusableList<SearchNode>(0));
            var (vectors, infos, costs) = (new System.Collections.Generic.List<UnityEngine.Vector2Int>(), new PathInfo[2], new double[256]);
            using var crowd = new AstarCrowd(grid);
            uint[] ids = { crowd.Add(new CrowdUnit(new MapPosition(1, 1))) };
            var (route, steps, links) = (new ReusableList<MapPosition>(0), new ReusableList<CellStep>(0), new ReusableList<CellLink>(0));
            var (save, near, states) = (new ReusableList<byte>(0), new ReusableList<uint>(0), new CrowdUnitState[1]);
            var (from, to) = (new MapPosition(1, 1), new MapPosition(14, 14));
            (queries[0].Range, queries[0].Sight, queries[0].Penalties) = (2, grid, new[] { new Penalty(At(1, 1), 3) });
            void Frame()
            {
                grid.FindRoute(new RouteQuery(from, to, 0.4) { Blocked = some }, route);
                grid.CheckRoute(route, 0.4);
                grid.Slide(grid.FindClosestPosition(from, 0.4).Value, field.GetNextPosition(to, 0.4), 0.4, out _);
                grid.FindVisibleCells(grid.FindClosestOpen(At(3, 12)).Value, 3, path);
                grid.GetSteps(At(1, 1), steps);
                grid.GetLinks(links);
                grid.Save(save);
                grid.View.IsReachable(some[0], some[1]);
                crowd.Order(ids, CrowdOrder.GoTo(to));
                crowd.Step();
                crowd.Read(ids, states);
                crowd.FindNear(from, 99, near);
                crowd.Save(save);
                grid[At(3, 12)] ^= 1;
                grid.FindPath(At(0, 0), At(15, 15), vectors);
                grid.FindPath(queries[1], path);
                foreach (Cell cell in path) grid.HasLineOfSight(cell, some[0]);
                grid.CheckPath(path);
                grid.FindPaths(queries, path, infos);
                grid.IsReachable(some[0], some[1]);
                grid.WouldBlock(some, some, At(0, 0));
                grid.FindChokePoints(some, At(0, 0), path);
                field.Update(some[0]);
                field.GetCost(field.GetNext(At(0, 0)));
                field.Read(grid.Bounds, costs);
                field.GetCells(path);
                search.Restart(queries[1]);
                search.Step(999);
                search.GetOpen(nodes);
                search.GetPath(path);
            }
            Garbage(Frame);
            Equal(0, Garbage(Frame));
            True(Garbage(() => GC.KeepAlive(new byte[64])) > 0);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        internal static long Garbage(Action action, int rounds = 500)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int round = 0; round < rounds; round++) action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private static void RepeatUntilDisposed(Action call, CountdownEvent busy)
        {
            try
            {
                for (int round = 0; round < 20; round++) call();
            }
            finally
            {
                busy.Signal();
            }
            Throws<ObjectDisposedException>(() =>
            {
                while (true) call();
            });
        }
    }
}
