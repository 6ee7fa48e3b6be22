// Times each call on a small and a large map, in the rows of benches/calls.c.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Astar;

foreach (var (side, goal, units) in new[] { (32, new Cell(10, 6), 10), (512, new Cell(510, 500), 10000) })
{
    Console.WriteLine($"microseconds on {side} x {side}, with {units} units");
    foreach (var (name, call) in Calls(side, goal, units)) Console.WriteLine($"{name,-24}{Microseconds(call),12:F3}");
}

static IEnumerable<(string Name, Action Call)> Calls(int side, Cell goal, int units)
{
    const double Radius = 0.25;
    byte Value(int x, int y) => (byte)(x % 8 == 4 && (y + 5 * (x / 8)) % 16 < 12 ? 0 : 1);
    byte[] cells = Enumerable.Range(0, side * side).Select(index => Value(index % side, index / side)).ToArray();
    var (area, start) = (new Area(0, 0, side, side), new Cell(1, 1));
    var (from, to, ahead) = (MapPosition.CenterOf(start), MapPosition.CenterOf(goal), new MapPosition(4.5, 2.5));
    using var grid = new AstarGrid(area, cells, Moves.Eight);

    var (path, list, steps, route) = (new ReusableList<Cell>(), new ReusableList<Cell>(), new ReusableList<CellStep>(), new ReusableList<MapPosition>());
    var (query, starts) = (new Query(start, goal), new[] { start });
    var rich = new Query(start, goal) { Blocked = new[] { new Cell(0, 0) }, Penalties = new[] { new Penalty(new Cell(0, 1), 9) } };
    var (batch, infos) = (Enumerable.Repeat(query, 10).ToArray(), new PathInfo[10]);
    yield return ("find_path, options", () => grid.FindPath(rich, path));
    yield return ("find_path", () => grid.FindPath(start, goal, path));
    yield return ("find_paths", () => grid.FindPaths(batch, list, infos));
    yield return ("is_reachable", () => grid.IsReachable(start, goal));
    yield return ("line_of_sight", () => grid.HasLineOfSight(start, goal));
    yield return ("can_see", () => grid.CanSee(start, goal));
    yield return ("visible_cells", () => grid.FindVisibleCells(start, side / 4, list));
    yield return ("closest_open", () => grid.FindClosestOpen(goal));
    yield return ("steps", () => grid.GetSteps(start, steps));
    yield return ("check_path", () => grid.CheckPath(path));
    yield return ("would_block", () => grid.WouldBlock(path.AsSpan().Slice(4, 1), starts, goal));
    yield return ("choke_points", () => grid.FindChokePoints(starts, goal, list));
    yield return ("find_route", () => grid.FindRoute(new RouteQuery(from, to, Radius), route));
    yield return ("check_route", () => grid.CheckRoute(route, Radius));
    yield return ("closest_position", () => grid.FindClosestPosition(ahead, Radius));
    yield return ("advance", () => grid.Advance(from, ahead, Radius, out _));
    yield return ("slide", () => grid.Slide(from, ahead, Radius, out _));

    var (costs, nodes) = (new double[cells.Length], new ReusableList<SearchNode>());
    yield return ("field_create", () => new AstarField(grid, goal).Dispose());
    using (var field = new AstarField(grid, goal))
    {
        yield return ("field_update, unchanged", () => field.Update(goal));
        yield return ("field_is_stale", () => _ = field.IsStale);
        yield return ("field_cost", () => field.GetCost(start));
        yield return ("field_next", () => field.GetNext(start));
        yield return ("field_next_position", () => field.GetNextPosition(from, Radius));
        yield return ("field_read", () => field.Read(area, costs));
        yield return ("field_cells", () => field.GetCells(list));
    }
    yield return ("search_create", () => new AstarSearch(grid, query).Dispose());
    using (var search = new AstarSearch(grid, query))
    {
        yield return ("search_restart, step", () => { search.Restart(query); search.Step(int.MaxValue); });
        yield return ("search_path", () => search.GetPath(list));
        yield return ("search_open", () => search.GetOpen(nodes));
        yield return ("search_closed", () => search.GetClosed(nodes));
    }

    var (save, near, states) = (new ReusableList<byte>(), new ReusableList<uint>(), new CrowdUnitState[units]);
    yield return ("crowd_create, add_kind", () => { using var empty = new AstarCrowd(grid); empty.AddKind(grid); });
    using (var crowd = new AstarCrowd(grid))
    {
        MapPosition Seat(int index) => new MapPosition(2 * (index % (side / 2)) + 1.5, index / (side / 2) + 2.5);
        uint[] ids = Enumerable.Range(0, units).Select(index => crowd.Add(new CrowdUnit(Seat(index)))).ToArray();
        yield return ("crowd_step, at rest", crowd.Step);
        yield return ("crowd_read, one", () => crowd.Read(ids[0]));
        yield return ("crowd_read", () => crowd.Read(ids, states));
        yield return ("crowd_near", () => crowd.FindNear(from, 8, near));
        yield return ("crowd_save", () => crowd.Save(save));
        yield return ("crowd_load", () => crowd.Load(save));
        yield return ("crowd_order", () => crowd.Order(ids, CrowdOrder.Stop));
        yield return ("crowd_place", () => crowd.Place(ids[0], from));
        yield return ("crowd_set_speed", () => crowd.SetSpeed(ids[0], 0.5));
        yield return ("crowd_add, remove", () => crowd.Remove(crowd.Add(new CrowdUnit(to))));
    }

    var (one, beside, values, exits, links) = (new Cell(2, 2), new Cell(1, 2), new byte[cells.Length], new Exits[cells.Length], new ReusableList<CellLink>());
    yield return ("create", () => new AstarGrid(area, cells, Moves.Eight).Dispose());
    yield return ("share", () => grid.Share(Moves.Four).Dispose());
    yield return ("save", () => grid.Save(save));
    yield return ("load", () => AstarGrid.Load(save).Dispose());
    yield return ("bounds", () => _ = grid.Bounds);
    yield return ("get_cells, one", () => _ = grid[one]);
    yield return ("get_cells", () => grid.GetCells(area, values));
    yield return ("get_exits", () => grid.GetExits(area, exits));
    yield return ("set_cells, unchanged", () => grid.SetCells(area, cells));
    yield return ("set_cells, one twice", () => { grid[one] = 0; grid[one] = 1; });
    yield return ("set_exits, one", () => grid.SetExits(one, Exits.All));
    yield return ("set_edge", () => grid.SetEdge(start, beside, 0));
    yield return ("get_edge", () => grid.GetEdge(start, beside));
    yield return ("remove_link, set_link", () => { grid.RemoveLink(start, goal); grid.SetLink(start, goal, 9); });
    yield return ("get_links", () => grid.GetLinks(links));
    yield return ("memory_usage", () => grid.GetMemoryUsage());
    yield return ("trim_memory", grid.TrimMemory);
    yield return ("is_baked", () => _ = grid.IsBaked);
    yield return ("bake_progress", () => _ = grid.BakeProgress);
    yield return ("resize, twice", () => { grid.Resize(new Area(0, 0, side + 1, side)); grid.Resize(area); });
    yield return ("create, bake", () => { using var other = new AstarGrid(area, cells, Moves.Eight); other.Bake(); });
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
