using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Astar.Samples;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Astar.Tests.Support;

namespace Astar.Tests
{
    internal static class EngineTests
    {
        public static void TheManualsCodeRuns() => Manual.Run(Tiles("ggggg/ggggg"), Tiles("  w")).Wait();

        public static void ATilemapKeepsItsCoordinatesAndItsHighestTiles()
        {
            Tilemap ground = Tiles("1 3/111", x: -2, y: -1), walls = Tiles("ww", x: 0, y: 0);
            ground.SetTile(new Vector3Int(-2, 0, 4), new TileBase { name = "7" });
            using var grid = AstarGrid.FromTilemap(ground, walls, costOf: tile => (byte)(tile.name[0] - '0'));
            var cells = new byte[6];
            grid.GetCells(new RectInt(-2, -1, 3, 2), cells);
            Equal("1 0 3 7 1 0", Show(cells));
            grid.SetCells(new RectInt(0, -1, 1, 2), ground);
            grid.GetCells(ground.cellBounds, cells);
            Equal("1 0 1 7 1 1", Show(cells));
            Throws<ArgumentException>(() => AstarGrid.FromTilemap(new Tilemap()), "no tiles");
        }

        public static void OddHexRowsAreShiftedRightBelowZeroToo()
        {
            Tilemap ground = Tiles("gg/gg/gg", y: -2);
            ground.cellLayout = GridLayout.CellLayout.Hexagon;
            using var grid = AstarGrid.FromTilemap(ground, rules: Moves.Eight);
            var path = new List<Vector2Int>();
            Equal((1.0, 2.0), (grid.FindPath(At(0, -1), At(1, 0), path).Cost, grid.FindPath(At(0, 0), At(1, -1), path).Cost));
        }

        public static void VectorsAndCellsAreTheSameMemory()
        {
            using var grid = Open(2, 3);
            Vector2Int[] path = { new Vector2Int(0, 0), new Vector2Int(0, 1), new Vector2Int(0, 2) };
            grid[new Vector3Int(0, 2, 9)] = 0;
            Equal(2, grid.CheckPath(path.AsCells()));
            Equal(new Vector2Int(3, 4), new ReusableList<Cell> { At(3, 4) }.AsVectors()[0]);
        }

        public static void TheSampleWalksAroundAWallAndFinishesItsStepOnASecondClick()
        {
            var unit = new ClickToMove { ground = Tiles("ggg/ggg"), walls = Tiles(" w") };
            unit.transform.position = new Vector3(0.5f, 0.5f, -1);
            var visited = new List<Cell>();
            void Send(string message) =>
                typeof(ClickToMove).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(unit, null);
            void ClickAndWait(float x, float y, int frames)
            {
                Input.mousePosition = new Vector3(x, y, 0);
                for (int frame = 0; frame < frames; frame++)
                {
                    Input.clicked = frame == 0;
                    Send("Update");
                    visited.Add(unit.ground.WorldToCell(unit.transform.position));
                }
            }
            Send("Start");
            ClickAndWait(2.5f, 1.5f, 6);
            ClickAndWait(40, 0.5f, 99);
            Send("OnDestroy");
            Equal("(0, 0) (0, 1) (1, 1) (2, 1) (2, 0)", Show(visited.Distinct()));
            Equal(new Vector3(2.5f, 0.5f, -1), unit.transform.position);
        }

        /// <summary>Each letter is a tile of that name, and a space is none.</summary>
        private static Tilemap Tiles(string picture, int x = 0, int y = 0)
        {
            var tilemap = new Tilemap();
            foreach (string row in picture.Split('/'))
            {
                for (int index = 0; index < row.Length; index++)
                {
                    if (row[index] != ' ') tilemap.SetTile(new Vector3Int(x + index, y, 0), new TileBase { name = $"{row[index]}" });
                }
                y++;
            }
            return tilemap;
        }
    }
}
