extends "suite.gd"
## Grids from TileMapLayers, judged by the engine's own neighbours and positions.

const EXITS = {
	AstarGrid.EXIT_DOWN: Vector2(0, 1),
	AstarGrid.EXIT_LEFT: Vector2(-1, 0),
	AstarGrid.EXIT_UP: Vector2(0, -1),
	AstarGrid.EXIT_RIGHT: Vector2(1, 0),
	AstarGrid.EXIT_DOWN_LEFT: Vector2(-1, 1),
	AstarGrid.EXIT_UP_LEFT: Vector2(-1, -1),
	AstarGrid.EXIT_UP_RIGHT: Vector2(1, -1),
	AstarGrid.EXIT_DOWN_RIGHT: Vector2(1, 1),
}


func test_neighbours_and_positions_in_every_layout():
	for layer in every_layout():
		var grid = AstarGrid.from_tile_map_layer(layer)
		same(grid.get_region(), REGION)
		for cell in layer.get_used_cells():
			var expected = layer.get_surrounding_cells(cell).filter(grid.is_in_bounds)
			same(_within(grid, cell, 1), sorted(expected), [layer.name, cell])
			same(grid.get_point_position(cell), layer.map_to_local(cell), layer.name)


func test_isometric_corners_in_every_layout():
	for layer in every_layout([TileSet.TILE_SHAPE_ISOMETRIC]):
		var grid = AstarGrid.from_tile_map_layer(layer, "", "", rules({diagonal_mode = EIGHT}))
		var expected = layer.get_surrounding_cells(v(0, -1))
		for corner in ["RIGHT", "BOTTOM", "LEFT", "TOP"]:
			var constant = "CELL_NEIGHBOR_%s_CORNER" % corner
			var way = ClassDB.class_get_integer_constant("TileSet", constant)
			expected.append(layer.get_neighbor_cell(v(0, -1), way))
		same(_within(grid, v(0, -1), 1.5), sorted(expected), layer.name)


func test_costs_in_every_layout():
	seed(2)
	for layer in every_layout():
		var judge = UnitSteps.new()
		for cell in layer.get_used_cells():
			layer.set_cell(cell, 0, [FLOOR, FLOOR, SWAMP, WALL].pick_random())
		var grid = AstarGrid.from_tile_map_layer(layer, "wall", "cost")
		var cells = layer.get_used_cells_by_id(0, FLOOR) + layer.get_used_cells_by_id(0, SWAMP)
		for id in cells.size():
			judge.add_point(
				id, cells[id], 4 if layer.get_cell_atlas_coords(cells[id]) == SWAMP else 1
			)
			for other in layer.get_surrounding_cells(cells[id]).map(cells.find):
				if other in range(id):
					judge.connect_points(id, other)
		for id in cells.size():
			var weights = Array(judge.get_id_path(0, id)).slice(1).map(judge.get_point_weight_scale)
			var path = grid.find_path(query(cells[0], cells[id]))
			same(path.cost, weights.reduce(func(sum, each): return sum + each, 0.0), layer.name)
			same(Array(path.get_points()), Array(path.get_cells()).map(layer.map_to_local))


func test_exits_are_directions_on_the_screen_in_every_layout():
	for layer in every_layout():
		var grid = AstarGrid.from_tile_map_layer(layer)
		for exit in EXITS:
			grid.set_exits(Rect2i(0, 0, 1, 1), [exit])
			var expected = layer.get_surrounding_cells(v(0, 0)).filter(
				func(cell):
					var step = layer.map_to_local(cell) - layer.map_to_local(v(0, 0))
					return step.sign() == EXITS[exit]
			)
			same(_within(grid, v(0, 0), 1), expected, [layer.name, exit])


func test_areas_and_bounds_in_every_layout():
	for layer in every_layout():
		var area = Rect2i(-1, -2, 3, 2)
		var values = PackedByteArray([2, 3, 4, 5, 6, 7])
		var grid = AstarGrid.create(REGION, [], null, layer.tile_set)
		same(grid.set_cells(area, values), OK)
		same([grid.get_cells(area), grid.get_cell(v(0, -1))], [values, 6], layer.name)
		same(AstarGrid.create(area, values, null, layer.tile_set).get_cell(v(0, -1)), 6)
		var field = grid.create_field(AstarFieldQuery.toward([v(3, 2)]))
		same(field.get_cells().size(), REGION.get_area())
		same(field.get_costs(area)[4], field.get_cost(v(0, -1)))
		same(field.get_next_cells(area)[4], field.get_next(v(0, -1)))
		refused(grid.set_cell(v(5, 0), 1), ERR_PARAMETER_RANGE_ERROR, "(5, 0) is not in")
		same(grid.is_in_bounds(grid.get_id_path(v(0, 0), Vector2i.MAX, true)[-1]), true)


func test_cells_off_the_map_are_left_out_of_lists_in_every_layout():
	var strays = [REGION.position - v(1, 0), REGION.end - v(1, 0), Vector2i.MAX]
	for layer in every_layout():
		var grid = AstarGrid.from_tile_map_layer(layer)
		for allow in [false, true]:
			var trip = query(v(0, 0), v(0, 0), {goals = strays, allow_blocked_goal = allow})
			same(grid.find_path(trip).status, AstarPath.STATUS_NO_PATH, layer.name)
			with(trip, {goals = strays + [v(1, 1)], blocked = strays, nearest = allow})
			var search = grid.create_search(trip)
			search.step(999)
			for path in [grid.find_path(trip), grid.find_paths([trip])[0], search.get_path()]:
				same([path.goal_index, path.get_cells()[-1]], [3, v(1, 1)], layer.name)
			var nowhere = with(AstarFieldQuery.toward(strays), {allow_blocked_goal = allow})
			same(grid.create_field(nowhere).get_status(), AstarPath.STATUS_NO_PATH, layer.name)
		var toward = with(AstarFieldQuery.toward(strays + [v(0, 0)]), {blocked = strays})
		same(grid.create_field(toward).get_cells().size(), REGION.get_area())
		same(grid.would_block(strays + [v(0, 0)], strays + [v(1, 1)], v(0, 0)), true)
		same(grid.get_choke_points(strays, v(0, 0)), [])


func test_empty_cells_are_walls_and_scene_tiles_are_open():
	var layer = layer_of()
	var scenes = TileSetScenesCollectionSource.new()
	var scene = PackedScene.new()
	var node = Node2D.new()
	scene.pack(node)
	node.free()
	var id = scenes.create_scene_tile(scene)
	layer.set_cell(v(0, 0), layer.tile_set.add_source(scenes), v(0, 0), id)
	layer.erase_cell(v(1, 0))
	layer.set_cell(v(2, 0), 0, SWAMP, TileSetAtlasSource.TRANSFORM_FLIP_H)
	layer.set_cell(v(3, 0), 0, WALL)
	var grid = AstarGrid.from_tile_map_layer(layer, "wall", "cost")
	same(grid.get_cells(Rect2i(0, 0, 5, 1)), PackedByteArray([1, 0, 4, 0, 1]))


func test_costs_must_be_whole_numbers():
	var layer = layer_of()
	layer.set_cell(v(1, 2), 0, SWAMP)
	layer.tile_set.set_custom_data_layer_type(1, TYPE_NIL)
	var swamp = layer.get_cell_tile_data(v(1, 2))
	swamp.set_custom_data("cost", 7.0)
	same(AstarGrid.from_tile_map_layer(layer, "", "cost").get_cell(v(1, 2)), 7)
	for cost in [1.5, -1, 256, "3", INF, NAN, 1e30]:
		swamp.set_custom_data("cost", cost)
		refused(AstarGrid.from_tile_map_layer(layer, "", "cost"), null, "tile at (1, 2) has cost")
	refused(AstarGrid.from_tile_map_layer(layer, "cost"), null, "a bool or an int")


func test_layers_that_cannot_be_read():
	var layer = layer_of()
	refused(AstarGrid.from_tile_map_layer(layer, "Wall"), null, '"Wall"; it has ["wall", "cost"]')
	layer.set_cell(v(30000, 30000), 0, FLOOR)
	refused(AstarGrid.from_tile_map_layer(layer), null, "past a limit")
	layer.clear()
	refused(AstarGrid.from_tile_map_layer(layer), null, "no tiles")
	layer.tile_set = null
	refused(AstarGrid.from_tile_map_layer(layer), null, "no tile_set")
	var typed: TileMapLayer = layer
	layer.free()
	refused(AstarGrid.from_tile_map_layer(typed), null, "expected a TileMapLayer")
	for other in [layer, null, self, 7]:
		refused(AstarGrid.from_tile_map_layer(other), null, "expected a TileMapLayer")


func test_rules_that_a_layout_cannot_take():
	var hex = AstarGrid.from_tile_map_layer(
		layer_of(TileSet.TILE_SHAPE_HEXAGON, TileSet.TILE_LAYOUT_DIAMOND_DOWN)
	)
	refused(hex.share(rules({diagonal_mode = EIGHT})), null, "no diagonals")
	refused(hex.share(rules({agent_size = 2})), null, "no meaning together")
	refused(hex.share(rules({costs = {0: 1}})), null, "cannot open the value 0")
	var stacked = AstarGrid.from_tile_map_layer(layer_of(TileSet.TILE_SHAPE_ISOMETRIC))
	var always = rules({diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ALWAYS})
	refused(stacked.share(always), null, "stacked isometric")


func _within(grid, cell, cost):
	var cells = grid.create_field(AstarFieldQuery.within([cell], cost)).get_cells()
	cells.erase(cell)
	return sorted(cells)


class UnitSteps:
	extends AStar2D

	func _compute_cost(_from, _to):
		return 1.0

	func _estimate_cost(_from, _to):
		return 0.0
