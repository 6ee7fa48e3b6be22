// Times each call on a small and a large map. The first row is the pair of queries that every binding is timed on.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Astar;

Console.WriteLine($"{"microseconds",-16}{"32 x 32",12}{"512 x 512",12}");
foreach (var (name, small, large) in Calls(32, new Cell(10, 6)).Zip(Calls(512, new Cell(510, 500)), (a, b) => (a.Name, a.Call, b.Call)))
{
    Console.WriteLine($"{name,-16}{Microseconds(small),12:F3}{Microseconds(large),12:F3}");
}

static IEnumerable<(string Name, Action Call)> Calls(int side, Cell goal)
{
    byte Value(int x, int y) => (byte)(x % 8 == 4 && (y + 5 * (x / 8)) % 16 < 12 ? 0 : 1);
    byte[] cells = Enumerable.Range(0, side * side).Select(index => Value(index % side, index / side)).ToArray();
    var (area, start) = (new Area(0, 0, side, side), new Cell(1, 1));
    var (path, list, nodes) = (new ReusableList<Cell>(), new ReusableList<Cell>(), new ReusableList<SearchNode>());
    var (query, starts, costs) = (new Query(start, goal), new[] { start }, new double[cells.Length]);
    var (batch, infos) = (Enumerable.Repeat(query, 10).ToArray(), new PathInfo[10]);
    using var grid = new AstarGrid(area, cells, Moves.Eight);
    using var field = new AstarField(grid, goal);
    using var search = new AstarSearch(grid, query);

    yield return ("FindPath", () => grid.FindPath(start, goal, path));
    yield return ("FindPath(Query)", () => grid.FindPath(query, path));
    yield return ("FindPaths of 10", () => grid.FindPaths(batch, list, infos));
    yield return ("IsReachable", () => grid.IsReachable(start, goal));
    yield return ("HasLineOfSight", () => grid.HasLineOfSight(start, goal));
    yield return ("CheckPath", () => grid.CheckPath(path));
    yield return ("WouldBlock", () => grid.WouldBlock(path.AsSpan().Slice(4, 1), starts, goal));
    yield return ("FindChokePoints", () => grid.FindChokePoints(starts, goal, list));
    yield return ("field.Update, unchanged", () => field.Update(goal));
    yield return ("field.GetNext", () => field.GetNext(start));
    yield return ("field.Read", () => field.Read(area, costs));
    yield return ("field.GetCells", () => field.GetCells(list));
    yield return ("a whole search", () => { search.Restart(query); search.Step(int.MaxValue); });
    yield return ("GetClosed", () => search.GetClosed(nodes));
    yield return ("GetCells", () => grid.GetCells(area, cells));
    yield return ("flip one cell", () => grid[new Cell(2, 2)] ^= 1);
    yield return ("new, Dispose", () => new AstarGrid(area, cells, Moves.Eight).Dispose());
}

// The best mean of five rounds.
static double Microseconds(Action call)
{
    double Mean(int calls)
    {
        var watch = Stopwatch.StartNew();
        for (int index = 0; index < calls; index++) call();
        return watch.Elapsed.TotalMilliseconds * 1000 / calls;
    }
    call();
    int count = 1;
    while (Mean(count) * count < 5000) count *= 2;
    return Enumerable.Range(0, 5).Min(_ => Mean(count));
}
