using System;
using System.Linq;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class ApiTests
    {
        private static readonly ReusableList<Cell> Path = new ReusableList<Cell>(0);

        public static void APathHoldsBothEndsAndMayCrossNegativeCells()
        {
            using var grid = Draw(".2.", x: -1, y: -5);
            PathInfo info = grid.FindPath(At(-1, -5), At(1, -5), Path);
            Equal((Status.Ok, true, 3, 3.0), (info.Status, info.HasPath, info.Count, info.Cost));
            Equal("(-1, -5) (0, -5) (1, -5)", Show(Path));
            Equal(new Area(-1, -5, 3, 1), grid.Bounds);
            True(grid.Bounds.Contains(At(1, -5)) && !grid.Bounds.Contains(At(2, -5)) && !grid.Bounds.Contains(At(int.MaxValue, -5)));
        }

        public static void HavingNoPathIsAStatusAndEmptiesTheList()
        {
            using var grid = Draw("..#.");
            foreach (var (query, status) in new[]
            {
                (new Query(At(0, 0), At(3, 0)), Status.NoPath),
                (new Query(At(2, 0), At(3, 0)), Status.StartBlocked),
                (new Query(At(0, 0), At(2, 0)), Status.GoalBlocked),
                (new Query(At(0, 0), At(1, 0)) { MaxCost = 0 }, Status.TooFar),
            })
            {
                Path.Add(At(9, 9));
                PathInfo info = grid.FindPath(query, Path);
                Equal((status, false, 0), (info.Status, info.HasPath, Path.Count));
            }
        }

        public static void EachOptionReachesTheLibrary()
        {
            using var grid = Draw("....#/.....");
            string Find(Cell goal, PathOptions options) => $"{grid.FindPath(At(0, 0), goal, Path, options).Status} {Show(Path)}";
            Equal("Ok (0, 0) (3, 0)", Find(At(3, 0), PathOptions.Waypoints));
            Equal("Ok (0, 0) (2, 1)", Find(At(2, 1), PathOptions.Smooth));
            Equal("Partial (0, 0) (3, 0)", Find(At(4, 0), PathOptions.Nearest | PathOptions.Waypoints));
            Equal("Ok (0, 0) (4, 0)", Find(At(4, 0), PathOptions.AllowBlockedGoal | PathOptions.Waypoints));
            Equal("Ok ", Find(At(3, 0), PathOptions.CostOnly));
        }

        public static void GoalsAndBlockedCells()
        {
            using var grid = Draw("...../.....");
            var query = new Query(At(1, 0), new[] { At(4, 0), At(0, 0) });
            Equal(1, grid.FindPath(query, Path).GoalIndex);
            query.Blocked = new ReusableList<Cell>(0) { At(0, 0), At(2, 0) };
            PathInfo info = grid.FindPath(query, Path);
            Equal((0, 5.0), (info.GoalIndex, info.Cost));
        }

        public static void AnEmptyListFindsNoPathAndCellsOffTheMapAreLeftOut()
        {
            using var grid = Open(3, 1);
            Cell[] strays = { At(-1, 0), At(3, 0) };
            foreach (Cell[] none in new[] { Array.Empty<Cell>(), strays })
            {
                var (query, infos) = (new Query(At(2, 0), none), new PathInfo[1]);
                using var search = new AstarSearch(grid, query);
                grid.FindPaths(new[] { query }, Path, infos);
                Equal((Status.NoPath, Status.NoPath, Status.NoPath), (grid.FindPath(query, Path).Status, infos[0].Status, search.Step(9)));
                using var field = new AstarField(grid, none);
                Equal((Status.NoPath, double.PositiveInfinity), (field.Status, field.GetCost(At(0, 0))));
            }
            PathInfo info = grid.FindPath(new Query(At(2, 0), new[] { At(3, 0), At(0, 0) }) { Blocked = strays }, Path);
            Equal((1, 2.0), (info.GoalIndex, info.Cost));
            True(!grid.WouldBlock(strays, new[] { At(3, 0), At(2, 0) }, At(0, 0)));
        }

        public static void ASpanIsNeverGivenHalfAPath()
        {
            using var grid = Open(4, 1);
            Span<Cell> room = stackalloc Cell[4];
            PathInfo info = grid.FindPath(new Query(At(0, 0), At(3, 0)), room.Slice(1));
            Equal((Status.BufferTooSmall, false, 4), (info.Status, info.HasPath, info.Count));
            True(grid.FindPath(new Query(At(0, 0), At(3, 0)), room).HasPath);
            Equal(At(3, 0), room[3]);
        }

        public static void ABatchAgreesWithSingleQueries()
        {
            using var grid = Draw("....#./.3..#.");
            Query[] queries =
            {
                new Query(At(0, 0), At(3, 1)) { Blocked = new[] { At(1, 0) } },
                new Query(At(0, 0), At(5, 0)),
                new Query(At(0, 0), At(3, 0), PathOptions.CostOnly),
                new Query(At(3, 0), new[] { At(0, 1), At(2, 1) }) { Blocked = new[] { At(2, 0) } },
            };
            var (paths, infos) = (new ReusableList<Cell>(1), new PathInfo[4]);
            grid.FindPaths(queries, paths, infos);
            foreach (var (query, info) in queries.Zip(infos, ValueTuple.Create))
            {
                Equal(grid.FindPath(query, Path).ToString(), info.ToString());
                Equal(Show(Path), Show(paths.Skip(info.Offset).Take(Path.Count)));
            }
            Equal(8, paths.Count);
            grid.FindPaths(default, paths, default);
            Equal(0, paths.Count);
        }

        public static void EditsShowInSharedGrids()
        {
            using var walker = Draw(".../...");
            using var flyer = walker.Share(new Rules { Costs = Enumerable.Repeat((byte)2, 256).ToArray() });
            using var giant = walker.Share(new Rules { AgentSize = 2 });
            True(giant.IsReachable(At(0, 0), At(1, 0)));
            walker.SetCells(new Area(1, 0, 1, 2), new byte[] { 0, 7 });
            var cells = new byte[6];
            flyer.GetCells(flyer.Bounds, cells);
            Equal(("1 0 1 1 7 1", (byte)7), (Show(cells), giant[At(1, 1)]));
            Equal((10.0, 4.0), (walker.FindPath(At(0, 0), At(2, 0), Path).Cost, flyer.FindPath(At(0, 0), At(2, 0), Path).Cost));
            True(!giant.IsReachable(At(0, 0), At(1, 0)));
        }

        public static void ExitsAreNamedWithYUp()
        {
            using var grid = Open(3, 3, Moves.Eight);
            foreach (Exits exit in Enum.GetValues(typeof(Exits)).Cast<Exits>().Except(new[] { Exits.None, Exits.All }))
            {
                int Has(string word) => exit.ToString().Contains(word) ? 1 : 0;
                // A diagonal step also needs the straight exits beside it.
                Exits sides = new[] { Exits.Up, Exits.Down, Exits.Left, Exits.Right }
                    .Where(side => Has(side.ToString()) == 1).Aggregate((a, b) => a | b);
                grid.SetExits(At(1, 1), exit | sides);
                Cell expected = At(1 + Has("Right") - Has("Left"), 1 + Has("Up") - Has("Down"));
                Equal(2, grid.FindPath(At(1, 1), expected, Path).Count);
            }
        }

        public static void LinksAreOneWay()
        {
            using var grid = Draw(".#.");
            grid.SetLink(At(0, 0), At(2, 0), 5);
            Equal((5.0, false), (grid.FindPath(At(0, 0), At(2, 0), Path).Cost, grid.IsReachable(At(2, 0), At(0, 0))));
            grid.RemoveLink(At(0, 0), At(2, 0));
            True(!grid.IsReachable(At(0, 0), At(2, 0)));
        }

        public static void Questions()
        {
            using var grid = Draw("..../.##./....");
            Cell[] starts = { At(0, 0) };
            Equal((true, false), (grid.HasLineOfSight(At(0, 0), At(3, 0)), grid.HasLineOfSight(At(0, 1), At(3, 1))));
            grid.FindPath(At(0, 0), At(3, 0), Path, PathOptions.Nearest);
            Equal(4, grid.CheckPath(Path, PathOptions.Nearest));
            True(!grid.WouldBlock(new[] { At(2, 0) }, starts, At(3, 0)));
            grid[At(2, 0)] = 0;
            Equal(2, grid.CheckPath(Path));
            True(grid.WouldBlock(new[] { At(1, 2) }, starts, At(3, 0)));
            var chokePoints = new ReusableList<Cell>(0);
            grid.FindChokePoints(starts, At(3, 0), chokePoints);
            Equal("(0, 0) (3, 0) (0, 1) (3, 1) (0, 2) (1, 2) (2, 2) (3, 2)", Show(chokePoints));
        }

        public static void AFieldIsASnapshot()
        {
            using var grid = Draw("....#.");
            using var field = new AstarField(grid, new[] { At(0, 0), At(3, 0) });
            var (costs, next) = (new double[6], new Cell[6]);
            field.Read(grid.Bounds, costs, next);
            True(costs.SequenceEqual(new[] { 0, 1, 1, 0, double.PositiveInfinity, double.PositiveInfinity }));
            Equal((At(3, 0), At(5, 0)), (next[2], field.GetNext(At(5, 0))));
            grid[At(0, 0)] = 0;
            Equal((true, 1.0), (field.IsStale, field.GetCost(At(1, 0))));
            field.Update(At(0, 0));
            Equal((false, Status.GoalBlocked), (field.IsStale, field.Status));
            field.Update(At(0, 0), new FieldOptions { AllowBlockedGoal = true, Blocked = new[] { At(2, 0) } });
            Equal((1.0, double.PositiveInfinity), (field.GetCost(At(1, 0)), field.GetCost(At(3, 0))));
        }

        public static void MovementRange()
        {
            using var grid = Draw(".3./...");
            using var range = new AstarField(grid, At(0, 0), new FieldOptions { FromSources = true, MaxCost = 2 });
            var cells = new ReusableList<Cell>(1);
            range.GetCells(cells);
            Equal("(0, 0) (0, 1) (1, 1)", Show(cells.OrderBy(cell => cell.X + cell.Y)));
        }

        public static void ASearchCanBeWatched()
        {
            using var grid = Draw(".2..");
            using var search = new AstarSearch(grid, new Query(At(0, 0), At(3, 0)));
            var nodes = new ReusableList<SearchNode>(0);
            Equal(Status.InProgress, search.Step());
            search.GetOpen(nodes);
            Equal((At(1, 0), At(0, 0), 4.0, 2.0, 2.0), nodes.Select(n => (n.Cell, n.Parent, n.F, n.G, n.H)).Single());
            search.GetClosed(nodes);
            Equal(At(0, 0), nodes.Single().Cell);
            grid[At(1, 0)] = 3;
            search.GetClosed(nodes);
            Equal((Status.Stale, 0), (search.Step(), nodes.Count));
            search.Restart(new Query(At(0, 0), At(3, 0), PathOptions.Blind));
            Equal((Status.Ok, 5.0, 4), (search.Step(99), search.GetPath(Path).Cost, Path.Count));
        }

        public static void TrimmingGivesBackTheScratchOfQueries()
        {
            using var grid = Draw("..../....", Moves.Eight);
            grid.FindPath(At(0, 0), At(3, 1), Path);
            long warm = grid.GetMemoryUsage();
            grid.TrimMemory();
            True(grid.GetMemoryUsage() < warm);
        }

        public static void AGridIsBakedUntilTheNextEdit()
        {
            using var grid = Draw("......../.##..#3./....#.../..#.....", Moves.Eight);
            Equal((false, 0f), (grid.IsBaked, grid.BakeProgress));
            Throws<ArgumentOutOfRangeException>(() => grid.Bake(memoryLimit: 1), "memory limit");
            Equal((true, true, 1f), (grid.Bake(), grid.IsBaked, grid.BakeProgress));
            True(grid.GetMemoryUsage() > 32);
            grid[At(0, 0)] = 0;
            True(!grid.IsBaked);
        }
    }
}
