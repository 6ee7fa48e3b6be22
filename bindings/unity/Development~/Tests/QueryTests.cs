using System;
using System.Linq;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class QueryTests
    {
        private static readonly ReusableList<Cell> Path = new ReusableList<Cell>(0);

        public static void RangeSightAndPenaltiesReachSingleBatchedAndSteppedQueries()
        {
            using var grid = Draw("...#./.....");
            using var eyes = grid.Share(new Rules { Costs = Enumerable.Repeat((byte)1, 256).ToArray() });
            Query[] queries =
            {
                new Query(At(0, 0), At(4, 0)) { Range = 2 },
                new Query(At(0, 0), At(4, 0)) { Range = 2, Sight = grid },
                new Query(At(0, 0), At(4, 0)) { Range = 2, Sight = eyes, Penalties = new[] { new Penalty(At(1, 0), 1) } },
                new Query(At(0, 0), At(1, 0)) { Penalties = new[] { new Penalty(At(1, 0), 7), new Penalty(At(1, 0), 2) } },
                new Query(At(3, 0), At(0, 0), PathOptions.AllowBlockedStart),
            };
            var infos = new PathInfo[queries.Length];
            grid.FindPaths(queries, Path, infos);
            using var search = new AstarSearch(grid, queries[1]);
            double Stepped(Query query)
            {
                search.Restart(query);
                search.Step(99);
                return search.GetPath(Path).Cost;
            }
            Equal("2 4 3 10 3", Show(infos.Select(info => info.Cost)));
            Equal("2 4 3 10 3", Show(queries.Select(query => grid.FindPath(query, Path).Cost)));
            Equal("2 4 3 10 3", Show(queries.Select(query => grid.FindPath(query, new Cell[9]).Cost)));
            Equal("2 4 3 10 3", Show(queries.Select(Stepped)));
        }

        public static void ABatchLetsGoOfItsSightsWhenItThrows()
        {
            using var grid = Open(256, 256);
            long alone = grid.GetMemoryUsage();
            AstarGrid eyes = grid.Share(new Rules { AgentSize = 2 }), gone = grid.Share(default);
            long shared = grid.GetMemoryUsage();
            gone.Dispose();
            Query[] queries = { new Query { Range = 1, Sight = eyes }, new Query { Range = 1, Sight = gone } };
            Throws<ObjectDisposedException>(() => grid.FindPaths(queries, Path, new PathInfo[2]));
            eyes.Dispose();
            True(grid.GetMemoryUsage() - alone < (shared - alone) / 2);
        }

        public static void SightAndNeighbours()
        {
            using var grid = Draw(".3#.");
            Equal((true, false), (grid.CanSee(At(0, 0), At(2, 0)), grid.CanSee(At(0, 0), At(3, 0))));
            grid.FindVisibleCells(At(0, 0), 9, Path);
            Equal("(0, 0) (1, 0) (2, 0)", Show(Path));
            var steps = new ReusableList<CellStep>(0);
            grid.GetSteps(At(0, 0), steps);
            Equal((At(1, 0), 3.0), steps.Select(step => (step.Cell, step.Cost)).Single());
            Equal(At(3, 0), grid.FindClosestOpen(At(9, 9)));
            using var rock = Draw("#");
            Equal((null, null), (rock.FindClosestOpen(At(0, 0)), rock.FindClosestPosition(new MapPosition(0.5, 0.5), 0.1)));
        }

        public static void FieldsFleeAndTakePenaltiesAndSourceCosts()
        {
            using var grid = Open(5, 1);
            Cell[] ends = { At(0, 0), At(4, 0) };
            using var field = new AstarField(grid, ends, new FieldOptions { SourceCosts = new[] { 9, 1 } });
            Equal((4.0, At(2, 0)), (field.GetCost(At(1, 0)), field.GetNext(At(1, 0))));
            field.Update(At(0, 0), new FieldOptions { Penalties = new[] { new Penalty(At(1, 0), 5) } });
            Equal(7.0, field.GetCost(At(2, 0)));
            field.Update(At(0, 0), new FieldOptions { Flee = true });
            Equal(At(3, 0), field.GetNext(At(2, 0)));
            Throws<ArgumentOutOfRangeException>(() => field.Update(ends, new FieldOptions { SourceCosts = new[] { 0, -1 } }));
        }

        public static void ARouteBendsRoundAWall()
        {
            using var grid = Draw(".../.#./...", Moves.Eight);
            var (route, query) = (new ReusableList<MapPosition>(0), new RouteQuery(new MapPosition(0.25, 1.25), new MapPosition(2.5, 1.25), 0));
            grid.FindRoute(query, route);
            Equal((query.Start, query.Goal, 4), (route[0], route[^1], route.Count));
            Equal((4, true), (grid.CheckRoute(route, 0), grid.CheckRoute(route, 0.4) < 4));
            string Find(RouteQuery changed) => $"{grid.FindRoute(changed, route).Status} {(route.Count > 0 ? route[^1].Cell : null)}";
            var (start, goal) = (MapPosition.CenterOf(At(0, 1)), MapPosition.CenterOf(At(2, 1)));
            Equal("Ok ", Find(new RouteQuery(start, goal, 0.4, PathOptions.CostOnly)));
            Equal("TooFar ", Find(new RouteQuery(start, goal, 0.4) { MaxCost = 2 }));
            Equal("Ok (0, 1)", Find(new RouteQuery(start, goal, 0.4) { Range = 2 }));
            Equal("Ok (1, 2)", Find(new RouteQuery(start, goal, 0.4) { Range = 2, Sight = grid, Penalties = new[] { new Penalty(At(0, 0), 9) } }));
            Equal("NoPath ", Find(new RouteQuery(start, goal, 0.4) { Blocked = new[] { At(1, 0), At(1, 2) } }));
            Throws<ArgumentException>(() => Find(new RouteQuery(start, goal, 0.6)));
        }

        public static void ABodyStopsAtAWallOrSlidesAlongIt()
        {
            using var grid = Draw("..../####", Moves.Eight);
            var (from, to) = (new MapPosition(0.5, 0.5), new MapPosition(2.5, 1.5));
            Equal((Status.Partial, new MapPosition(1, 0.75)), (grid.Advance(from, to, 0.25, out MapPosition reached), Rounded(reached)));
            Equal((Status.Partial, new MapPosition(2.5, 0.75)), (grid.Slide(from, to, 0.25, out reached), Rounded(reached)));
            Equal(new MapPosition(2.5, 0.75), Rounded(grid.FindClosestPosition(to, 0.25).Value));
            using var field = new AstarField(grid, At(3, 0));
            Equal(new MapPosition(3.5, 0.5), field.GetNextPosition(from, 0.25));
        }

        private static MapPosition Rounded(MapPosition position) => new MapPosition(Math.Round(position.X, 2), Math.Round(position.Y, 2));
    }
}
