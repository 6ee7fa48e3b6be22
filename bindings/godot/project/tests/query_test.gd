extends "suite.gd"
## Ranges, sight, penalties and the other questions about cells.


func test_range_and_sight():
	var grid = grid_of("...#./.....")
	var archer = query(v(0, 0), v(4, 0), {range = 3})
	same(grid.find_path(archer).get_cells(), [v(0, 0), v(1, 0)])
	archer.sight = grid
	var end = grid.find_path(archer).get_cells()[-1]
	same([end, grid.can_see(end, v(4, 0)), grid.can_see(v(1, 0), v(4, 0))], [v(3, 1), true, false])
	archer.sight = grid.share(rules({costs = {0: 1}}))
	same([grid.find_path(archer).cost, grid.find_paths([archer])[0].cost], [1.0, 1.0])
	same(grid.find_path(query(v(0, 0), v(3, 0), {range = 1})).cost, 2.0)
	same(grid.get_visible_cells(v(4, 0), 1), [v(3, 0), v(4, 0), v(4, 1)])
	refused(grid.find_path(with(archer, {sight = grid_of("...")})).status, -1, "invalid")
	refused(grid.find_path(query(v(0, 0), v(1, 0), {range = -2})).status, -1, "invalid")


func test_penalties():
	var grid = grid_of(".../...")
	var typed: Dictionary[Vector2i, int] = {v(1, 0): 1, v(9, 9): 5}
	var trip: AstarQuery = query(v(0, 0), v(2, 0))
	trip.penalties = typed
	same(grid.find_path(trip).cost, 3.0)
	trip.penalties[v(1, 0)] = 9
	same(grid.find_path(trip).cost, 4.0)
	var toward = with(AstarFieldQuery.toward([v(2, 0)]), {penalties = {v(1, 0): 1}})
	same(grid.create_field(toward).get_cost(v(0, 0)), 3.0)
	for bad in [[{1: 1}, "no Vector2i"], [{v(0, 0): 0.5}, "whole"], [{v(0, 0): 65536}, "limit"]]:
		refused(grid.find_path(with(trip, {penalties = bad[0]})).status, -1, bad[1])


func test_a_unit_in_a_wall():
	var grid = grid_of("##..")
	same(grid.find_path(query(v(0, 0), v(3, 0), {allow_blocked_start = true})).cost, 3.0)
	same([v(0, 0), v(9, 9)].map(grid.get_closest_open_cell), [v(2, 0), v(3, 0)])
	same(grid_of("#").get_closest_open_cell(v(0, 0)), Vector2i.MAX)


func test_steps():
	var grid = grid_of("3..#")
	grid.set_link(v(1, 0), v(0, 0), 2)
	grid.set_link(v(1, 0), v(2, 0), 7)
	same([grid.get_steps(v(1, 0)), grid.get_steps(v(3, 0))], [{v(0, 0): 2.0, v(2, 0): 1.0}, {}])
	refused(grid.get_steps(v(4, 0)), {}, "is not in")


func test_source_costs_and_fleeing():
	var grid = grid_of(".....")
	var toward = AstarFieldQuery.toward([v(9, 9), v(0, 0), v(4, 0)])
	var field = grid.create_field(with(toward, {source_costs = [0, 9, 1]}))
	same([field.get_cost(v(1, 0)), field.get_next(v(1, 0))], [4.0, v(2, 0)])
	refused(field.update(with(toward, {source_costs = [1]})), ERR_INVALID_PARAMETER, "3 sources")
	same(grid.create_field(AstarFieldQuery.away_from([v(0, 0)])).get_next(v(1, 0)), v(2, 0))
