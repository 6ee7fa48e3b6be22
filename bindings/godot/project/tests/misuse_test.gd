extends "suite.gd"
## A bad argument gives an error that names it, and changes nothing.

const RANGE = ERR_PARAMETER_RANGE_ERROR
const INVALID = ERR_INVALID_PARAMETER


func test_bad_regions():
	for region in [Rect2i(), Rect2i(0, 0, -2, -2), Rect2i(Vector2i.MAX, v(2, 2))]:
		refused(AstarGrid.create(region), null, "is empty, or overflows")
	for size in [v(40000, 1), v(30000, 30000), Vector2i.MAX]:
		refused(AstarGrid.create(Rect2i(v(0, 0), size)), null, "past a limit")
	refused(AstarGrid.create(Rect2i(0, 0, 2, 2), [1, 1, 1]), null, "needs 4 values, not 3")
	refused(AstarGrid.create(Rect2i(0, 0, 2, 2), [], null, Curve.new()), null, "expected a TileSet")
	var stairs = with(TileSet.new(), {tile_shape = 3, tile_layout = 2})
	var far = Rect2i(2_000_000_000, 2_000_000_000, 2, 2)
	refused(AstarGrid.create(far, [], null, stairs), null, "past a limit")


func test_bad_rules():
	var grid = grid_of("..")
	for directions in [4, 8, -1]:
		refused(grid.share(rules({diagonal_mode = directions})), null, "DIAGONAL_MODE_NEVER for")
	refused(grid.share(rules({agent_size = -1})), null, "agent_size")
	refused(grid.share(rules({agent_size = 65})), null, "past a limit")
	for costs in [{256: 1}, {1: -1}, {1: 1.5}, {"water": 2}]:
		refused(grid.share(rules({costs = costs})), null, "costs has")


func test_bad_edits():
	var grid = grid_of("..")
	var field = grid.create_field(AstarFieldQuery.toward([v(0, 0)]))
	refused(grid.set_cell(v(2, 0), 0), RANGE, "outside the grid's bounds: (2, 0)")
	refused(grid.set_cell(v(0, 0), 256), INVALID, "256 is out of range")
	refused(grid.fill_cells(Rect2i(0, 0, 2, 1), -1), INVALID, "-1 is out of range")
	refused(grid.fill_cells(Rect2i(v(0, 0), Vector2i.MAX), 0), RANGE, "is not in")
	refused(grid.set_cells(Rect2i(1, 0, 2, 1), [0, 0]), RANGE, "is not in")
	refused(grid.set_cells(Rect2i(0, 0, 2, 1), []), INVALID, "needs 2 values")
	refused(grid.set_exits(Rect2i(0, 0, 2, 1), [0]), INVALID, "needs 2 values")
	refused(grid.set_link(v(0, 0), v(0, 0), 1), INVALID, "invalid argument")
	refused(grid.set_link(v(0, 0), v(1, 0), 65536), RANGE, "past a limit")
	refused(grid.remove_link(v(0, 0), v(0, 1)), RANGE, "is not in")
	refused(grid.bake(-1), INVALID, "memory_limit")
	same(field.is_stale(), false)


func test_no_value_is_rounded_or_wrapped():
	var grid: AstarGrid = grid_of("..")
	var area = grid.get_region()
	for bad in [0.5, true, "1", NAN]:
		refused(grid.set_cell(v(0, 0), bad), INVALID, "whole number")
		refused(grid.fill_cells(area, bad), INVALID, "whole number")
		refused(grid.set_link(v(0, 0), v(1, 0), bad), INVALID, "whole number")
	for bad in [[1, 256], [1, -1], [1, 0.5], PackedInt32Array([1, 256]), [true, false]]:
		refused(AstarGrid.create(area, bad), null, "(0 to 255)")
		refused(grid.set_cells(area, bad), INVALID, "(0 to 255)")
		refused(grid.set_exits(area, bad), INVALID, "(0 to 255)")
	refused(grid.set_cells(area, 0), INVALID, "expected an array")
	same(grid.get_cells(area), PackedByteArray([1, 1]))
	var typed: Array[int] = [2, 3]
	for good in [typed, [2.0, 3], PackedInt32Array([2, 3]), PackedFloat32Array([2, 3])]:
		same(AstarGrid.create(area, good).get_cells(area), PackedByteArray([2, 3]))
	same([grid.set_cell(v(0, 0), 7.0), grid.get_cell(v(0, 0))], [OK, 7])


func test_bad_queries():
	var grid: AstarGrid = grid_of("..")
	refused(grid.get_id_path(v(0, 0), Vector2i.MIN), [], "is not in")
	refused(grid.get_point_path(v(0, 1), v(0, 0), true), PackedVector2Array(), "is not in")
	refused(grid.get_cells(Rect2i(0, 0, 9, 9)), PackedByteArray(), "is not in")
	refused(grid.find_path(null).status, AstarPath.STATUS_REFUSED, "null")
	for bad in [[{form = 3}, "not a form"], [{max_cost = NAN}, "invalid"]]:
		refused(grid.find_path(query(v(0, 0), v(1, 0), bad[0])).get_cells(), [], bad[1])
	refused(grid.find_paths([grid]), [], "in an array of AstarQuery")
	refused(grid.find_paths([null])[0].status, AstarPath.STATUS_REFUSED, "null")
	refused(grid.would_block([Vector2(1, 0)], [], v(0, 0)), false, "in an array of Vector2i")
	refused(grid.check_path([v(7, 7)]), 0, "is not in")
	refused(grid.create_search(null), null, "null")
	refused(
		grid.create_search(query(v(0, 0), v(1, 0))).step(-1), AstarPath.STATUS_REFUSED, "budget"
	)
	grid.set_link(v(0, 0), v(1, 0), 0)
	refused(grid.share(rules({agent_size = 2})).get_choke_points([], v(0, 0)), [], "no meaning")


func test_lists_of_cells_take_any_array_of_cells_and_nothing_else():
	var trip := AstarQuery.new()
	trip.blocked = {v(1, 0): true}.keys()
	trip.blocked.append(v(2, 0))
	with(trip, {blocked = [v(3, 0), "a cell"]})
	refused(trip.blocked, [v(1, 0), v(2, 0)], "a cell in an array of Vector2i")
	var typed: Array[Vector2i] = trip.blocked
	same(typed.get_typed_builtin(), TYPE_VECTOR2I)


func test_bad_fields():
	var grid = grid_of("..")
	refused(AstarFieldQuery.toward([1]), null, "in an array of Vector2i")
	var field = grid.create_field(AstarFieldQuery.toward([v(0, 0)]))
	refused(field.update(null), INVALID, "null")
	refused(field.get_next(v(5, 5)), v(5, 5), "is not in")
	refused(field.get_cost(v(5, 5)), INF, "is not in")
	refused(field.get_costs(Rect2i()), PackedFloat64Array(), "is empty")
	same(field.get_cost(v(1, 0)), 1.0)


func test_objects_that_only_a_grid_can_make():
	for made in ["AstarPath", "AstarRoute", "AstarField", "AstarSearch", "AstarCrowd"]:
		same(ClassDB.can_instantiate(made), false, made)
