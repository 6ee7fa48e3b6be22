using System;
using System.IO;
using System.Linq;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class MapTests
    {
        private static readonly ReusableList<Cell> Path = new ReusableList<Cell>(0);

        public static void DiagonalCostWrapAndFloors()
        {
            double Cost(Rules rules, Cell goal)
            {
                using var grid = Open(4, 4, rules);
                return grid.FindPath(At(0, 0), goal, Path).Cost;
            }
            Equal(3.0, Cost(new Rules { Moves = Moves.Eight, DiagonalCost = 1 }, At(3, 3)));
            Equal((1.0, 3.0), (Cost(new Rules { Wrap = MapWrap.X }, At(3, 0)), Cost(new Rules { Wrap = MapWrap.Y }, At(3, 0))));
            Equal((1.0, 0.0), (Cost(new Rules { FloorHeight = 2 }, At(0, 1)), Cost(new Rules { FloorHeight = 2 }, At(0, 2))));
        }

        public static void EachKindPricesAnEdge()
        {
            using var walker = Open(2, 1);
            using var cart = walker.Share(new Rules { EdgeCosts = new byte[1].Concat(Enumerable.Repeat(Rules.ClosedEdge, 255)).ToArray() });
            walker.SetEdge(At(0, 0), At(1, 0), 4);
            Equal((4, 0), ((int)cart.GetEdge(At(0, 0), At(1, 0)), (int)cart.GetEdge(At(1, 0), At(0, 0))));
            Equal((5.0, false), (walker.FindPath(At(0, 0), At(1, 0), Path).Cost, cart.IsReachable(At(0, 0), At(1, 0))));
        }

        public static void AResizeShowsInEveryGridButNotInAStaleField()
        {
            using var grid = Open(2, 1);
            using var shared = grid.Share(Moves.Eight);
            using var field = new AstarField(grid, At(0, 0));
            shared.Resize(new Area(-1, 0, 2, 1));
            Equal((new Area(-1, 0, 2, 1), 0, 1.0), (grid.Bounds, (int)grid[At(-1, 0)], field.GetCost(At(1, 0))));
            field.Update(At(0, 0));
            Throws<ArgumentOutOfRangeException>(() => field.GetCost(At(1, 0)));
        }

        public static void ASaveHoldsAllThatWasPutIn()
        {
            using var grid = Draw(".2./.#.", Moves.Eight, x: -1);
            grid.SetExits(At(0, 0), Exits.Up | Exits.Left);
            grid.SetLink(At(-1, 0), At(1, 1), 6);
            grid.SetEdge(At(-1, 0), At(1, 1), 2);
            byte[] save = grid.Save();
            using var loaded = AstarGrid.Load(save);
            var (links, again) = (new ReusableList<CellLink>(0), new ReusableList<byte>());
            loaded.GetLinks(links);
            loaded.Save(again);
            Equal((At(-1, 0), At(1, 1), 6, 2), links.Select(link => (link.From, link.To, link.Cost, link.Edge)).Single());
            Equal((grid.Bounds, Exits.Up | Exits.Left, Show(save)), (loaded.Bounds, loaded.GetExits(At(0, 0)), Show(again)));
            save[^1] ^= 1;
            Throws<InvalidDataException>(() => AstarGrid.Load(save), "spoiled");
            Throws<InvalidDataException>(() => AstarGrid.Load(default));
        }
    }
}
