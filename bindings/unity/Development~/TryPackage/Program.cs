using System;
using Astar;

using var grid = new AstarGrid(new Area(0, 0, 3, 2), new byte[] { 1, 0, 1, 1, 1, 1 });
var path = new ReusableList<Cell>();
PathInfo info = grid.FindPath(new Cell(0, 0), new Cell(2, 0), path);
Console.WriteLine($"astar {AstarGrid.Version}: {string.Join(" ", path)}");
return info.Cost == 4 && path.Count == 5 ? 0 : 1;
