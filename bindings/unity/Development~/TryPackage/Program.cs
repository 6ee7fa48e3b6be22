using System;
using Astar;

using var grid = new AstarGrid(new Area(0, 0, 3, 2), new byte[] { 1, 0, 1, 1, 1, 1 });
var path = new ReusableList<Cell>();
PathInfo info = grid.FindPath(new Cell(0, 0), new Cell(2, 0), path);

using var crowd = new AstarCrowd(grid);
var goal = new MapPosition(2.5, 0.5);
uint unit = crowd.Add(new CrowdUnit(new MapPosition(0.5, 0.5)));
crowd.Order(unit, CrowdOrder.GoTo(goal));
for (int tick = 0; tick < 99; tick++) crowd.Step();

Console.WriteLine($"astar {AstarGrid.Version}: {string.Join(" ", path)}, and the unit is at {crowd.Read(unit).Position}");
return info.Cost == 4 && path.Count == 5 && crowd.Read(unit).Position == goal ? 0 : 1;
