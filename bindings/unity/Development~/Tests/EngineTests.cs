using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Astar.Samples;
using UnityEditor;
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

        public static void AnIosBuildGetsTheLibraryOfItsSdk()
        {
            const string Plugins = "Packages/org.astar.pathfinding/Plugins/";
            string[] paths = { "Assets/other.a", Plugins + "aarch64-apple-ios/libastar.a", Plugins + "universal-apple-ios-sim/libastar-simulator.a" };
            PluginImporter.All = paths.Select(path => new PluginImporter { assetPath = path }).ToArray();
            new IosLibraries().OnPreprocessBuild(null);
            Equal("True True False", Show(PluginImporter.All.Select(plugin => plugin.IsIncluded)));
            PlayerSettings.iOS.sdkVersion = iOSSdkVersion.SimulatorSDK;
            Equal("True False True", Show(PluginImporter.All.Select(plugin => plugin.IsIncluded)));
        }

        public static void VectorsAndCellsAreTheSameMemory()
        {
            using var grid = Open(2, 3);
            Vector2Int[] path = { new Vector2Int(0, 0), new Vector2Int(0, 1), new Vector2Int(0, 2) };
            grid[new Vector3Int(0, 2, 9)] = 0;
            Equal(2, grid.CheckPath(path.AsCells()));
            Equal(new Vector2Int(3, 4), new ReusableList<Cell> { At(3, 4) }.AsVectors()[0]);
            Equal((new Vector2(1.5f, -2), At(1, -2)), ((Vector2)new MapPosition(1.5, -2), ((MapPosition)new Vector2(1.5f, -1.5f)).Cell));
        }

        public static void TheSampleWalksAroundAWallAndFinishesItsStepOnASecondClick()
        {
            var unit = new ClickToMove { ground = Tiles("ggg/ggg"), walls = Tiles(" w") };
            unit.transform.position = new Vector3(0.5f, 0.5f, -1);
            var visited = new List<Cell>();
            void ClickAndWait(float x, float y, int frames)
            {
                Input.mousePosition = new Vector3(x, y, 0);
                for (int frame = 0; frame < frames; frame++)
                {
                    Input.clicked = frame == 0;
                    Send(unit, "Update");
                    visited.Add(unit.ground.WorldToCell(unit.transform.position));
                }
            }
            Send(unit, "Start");
            ClickAndWait(2.5f, 1.5f, 6);
            ClickAndWait(40, 0.5f, 99);
            Send(unit, "OnDestroy");
            Equal("(0, 0) (0, 1) (1, 1) (2, 1) (2, 0)", Show(visited.Distinct()));
            Equal(new Vector3(2.5f, 0.5f, -1), unit.transform.position);
        }

        public static void TheArmySettlesAroundItsRallyPointBehindAWall()
        {
            var rallyPoint = new Transform { position = new Vector3(7.5f, 1.5f, 0) };
            var army = new Army { ground = Tiles(string.Join("/", Enumerable.Repeat("ggggggggggg", 5))), walls = Tiles("w/w/w", x: 4), rallyPoint = rallyPoint };
            List<Transform> units = army.transform.Children;
            units.AddRange(Enumerable.Range(0, 4).Select(y => new Transform { position = new Vector3(0.5f, y + 0.5f, -1) }));
            Send(army, "Start");
            foreach (Vector3 goal in new[] { new Vector3(7.5f, 1.5f, -1), new Vector3(1.5f, 1.5f, -1) })
            {
                rallyPoint.position = goal;
                for (int frame = 0; frame < 400; frame++)
                {
                    Send(army, "FixedUpdate");
                    Send(army, "Update");
                    True(units.Select(unit => army.ground.WorldToMap(unit.position).Cell).All(cell => cell.X != 4 || cell.Y > 2));
                }
                True(units.All(unit => Vector3.Distance(unit.position, goal) < 2 && unit.position.z == -1));
                True(units.All(unit => units.Count(other => Vector3.Distance(unit.position, other.position) < 0.6f) == 1));
            }
            Send(army, "OnDestroy");
        }

        private static void Send(MonoBehaviour component, string message) =>
            component.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(component, null);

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
