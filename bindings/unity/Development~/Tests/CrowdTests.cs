using System;
using System.IO;
using System.Linq;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class CrowdTests
    {
        public static void AUnitOnTilesTellsHowFarItHasCome()
        {
            using var grid = Open(3, 1);
            using var crowd = new AstarCrowd(grid, CrowdMode.Tiles);
            uint id = crowd.Add(new CrowdUnit(Centre(0, 0)) { Speed = 0.25 });
            crowd.Order(id, CrowdOrder.GoTo(Centre(2, 0)));
            crowd.Step();
            CrowdUnitState state = crowd.Read(id);
            Equal((Status.InProgress, new MapPosition(0.75, 0.5), new MapPosition(0.25, 0)), (state.Status, state.Position, state.Velocity));
            Equal((At(0, 0), At(1, 0), 0.25), (state.Cell, state.Next, state.Progress));
            crowd.SetSpeed(id, 1);
            Run(crowd, 4);
            Equal((Status.Ok, Centre(2, 0)), (crowd.Read(id).Status, crowd.Read(id).Position));
        }

        public static void EachOrderAndKindReachesTheLibrary()
        {
            using var grid = Draw("......#.../......#.../......#...", Moves.Eight);
            using var air = grid.Share(new Rules { Moves = Moves.Eight, Costs = Enumerable.Repeat((byte)1, 256).ToArray() });
            using var crowd = new AstarCrowd(grid);
            uint flyer = crowd.Add(new CrowdUnit(Centre(0, 0)) { Kind = crowd.AddKind(air), Team = 1, Radius = 0.25 });
            uint walker = crowd.Add(new CrowdUnit(Centre(0, 2)));
            crowd.Order(flyer, CrowdOrder.GoTo(Centre(9, 0), range: 1));
            crowd.Order(walker, CrowdOrder.Follow(flyer));
            Run(crowd, 200);
            Equal((At(8, 0), 5), (crowd.Read(flyer).Cell, crowd.Read(walker).Cell.X));
            foreach (CrowdOrder order in new[] { CrowdOrder.Stop, CrowdOrder.Hold })
            {
                crowd.Order(walker, CrowdOrder.GoTo(Centre(0, 0)));
                crowd.Place(walker, Centre(3, 1));
                crowd.Order(walker, order);
                Run(crowd, 9);
                Equal(Centre(3, 1), crowd.Read(walker).Position);
            }
            var near = new ReusableList<uint>(0);
            crowd.FindNear(Centre(3, 0), 2, near);
            Equal(walker, near.Single());
            crowd.Remove(walker);
            Throws<ArgumentException>(() => crowd.Read(walker));
            Throws<ArgumentException>(() => crowd.Read(new[] { flyer }, default), "room");
            Throws<ArgumentException>(() => crowd.Add(new CrowdUnit(Centre(0, 0)) { Radius = 0.6 }));
        }

        public static void ALoadedCrowdGoesOnAsTheSavedOneDid()
        {
            using var grid = Open(9, 9, Moves.Eight);
            using var crowd = new AstarCrowd(grid);
            uint[] ids = Enumerable.Range(0, 5).Select(y => crowd.Add(new CrowdUnit(Centre(0, y)))).ToArray();
            crowd.Order(ids, CrowdOrder.GoTo(Centre(8, 8)));
            Run(crowd, 10);
            byte[] save = crowd.Save();
            string Later()
            {
                Run(crowd, 40);
                return Show(ids.Select(id => crowd.Read(id).Position));
            }
            string expected = Later();
            crowd.Load(save);
            Equal(expected, Later());
            Throws<InvalidDataException>(() => crowd.Load(grid.Save()));
        }

        public static void TenThousandUnitsAreReadWithNoGarbage()
        {
            using var grid = Open(100, 100);
            using var crowd = new AstarCrowd(grid, CrowdMode.Tiles);
            uint[] ids = Enumerable.Range(0, 10000).Select(index => crowd.Add(new CrowdUnit(Centre(index % 100, index / 100)))).ToArray();
            var states = new CrowdUnitState[ids.Length];
            crowd.Read(ids, states);
            Equal(0, SafetyTests.Garbage(() => crowd.Read(ids, states), rounds: 5));
            True(states.Select(state => state.Cell.X + 100 * state.Cell.Y).SequenceEqual(Enumerable.Range(0, 10000)));
        }

        private static MapPosition Centre(int x, int y) => MapPosition.CenterOf(At(x, y));

        private static void Run(AstarCrowd crowd, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++) crowd.Step();
        }
    }
}
