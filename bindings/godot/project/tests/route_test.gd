extends "suite.gd"
## Routes, and the moves of a round body.


func test_a_route_and_its_options():
	var grid = grid_of(".#./...")
	var points = [Vector2(0, 0), Vector2(0.25, 0.75), Vector2(1.75, 0.75), Vector2(2, 0)]
	same(Array(grid.get_route(points[0], points[-1], 0.25)), points)
	same(grid.get_route(points[0], Vector2(1, 0), 0.25), PackedVector2Array())
	same(grid.get_route(points[0], Vector2(9, 0), 0.25, true)[-1].x > 2, true)
	var route = grid.find_route(AstarRouteQuery.create(points[0], points[-1], 0.25))
	same([route.status, Array(route.get_points())], [AstarPath.STATUS_FOUND, points])
	same(snappedf(route.cost, 0.01), snappedf(1.5 + 2 * points[1].length(), 0.01))
	same(_route(grid, {blocked = [v(1, 1)]}).status, AstarPath.STATUS_NO_PATH)
	same(_route(grid, {blocked = [v(1, 1)], nearest = true}).status, AstarPath.STATUS_PARTIAL)
	same(_route(grid, {max_cost = 3}).status, AstarPath.STATUS_TOO_FAR)
	same(_route(grid, {penalties = {v(1, 1): 10}}).cost > 10, true)
	same(_route(grid, {range = 2}).cost, 0.0)
	same(_route(grid, {range = 2, sight = grid}).cost > 0, true)


func test_a_body_stops_at_a_wall_or_slides_along_it():
	var grid = grid_of("..#/..#/..#")
	same(grid.advance(Vector2(0, 0), Vector2(2.5, 2.5), 0.25).round(), Vector2(1, 1))
	same(grid.slide(Vector2(0, 0), Vector2(2, 2), 0.25), Vector2(1.25, 2))
	same(grid.get_closest_position(Vector2(2, 1), 0.25), Vector2(1.25, 1))
	same(grid.check_route([Vector2(0, 0), Vector2(1, 0), Vector2(1.3, 1)], 0.25), 2)
	var solid = grid_of("#")
	same(solid.get_closest_position(Vector2.ZERO), Vector2.INF)
	same(solid.slide(Vector2(0.1, 0), Vector2.ZERO), Vector2(0.1, 0))
	var field = grid.create_field(AstarFieldQuery.toward([v(1, 2)]))
	same(field.get_next_position(Vector2(0.1, 0), 0.25), Vector2(1, 2))


func test_routes_are_in_the_layers_own_positions():
	for layer in every_layout([TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC]):
		if layer.tile_set.tile_shape != 0 and layer.tile_set.tile_layout < 2:
			continue
		layer.set_cell(v(0, -1), 0, WALL)
		var grid = AstarGrid.from_tile_map_layer(layer, "wall")
		var from = layer.map_to_local(v(-2, -1)) + Vector2(2, 1)
		var to = layer.map_to_local(v(2, -1))
		var points = grid.get_route(from, to, 0.3)
		same([points[0].round(), points[-1], points.size() > 2], [from, to, true], layer.name)
		for index in 50 * (points.size() - 1):
			var leg = int(index / 50.0)
			var at = points[leg].lerp(points[leg + 1], index % 50 / 50.0)
			same(layer.get_cell_atlas_coords(layer.local_to_map(at)), FLOOR, layer.name)


func test_rounding_far_from_the_origin_blocks_neither_a_route_nor_a_move():
	seed(3)
	var region = Rect2i(9000, -7000, 24, 24)
	for shape in [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC]:
		var tiles = with(
			TileSet.new(), {tile_shape = shape, tile_layout = 5, tile_size = v(46, 22)}
		)
		var grid = AstarGrid.create(
			region, range(576).map(func(_i): return int(randf() > 0.2)), null, tiles
		)
		var cell = func(): return region.position + v(randi() % 24, randi() % 24)
		for trip in 100:
			var radius = [0.0, randf() / 2][trip % 2]
			var from = grid.get_point_position(grid.get_closest_open_cell(cell.call()))
			var points = grid.get_route(from, grid.get_point_position(cell.call()), radius, true)
			same(grid.check_route(points, radius), -1, [shape, radius, points])
			same(grid.advance(from, from + Vector2(0.3, 0.1), 0.25), from + Vector2(0.3, 0.1))


func test_bad_routes():
	var grid = grid_of("..")
	var from = Vector2(1, 0)
	refused(grid.get_route(from, Vector2(7, 0)), PackedVector2Array(), "outside")
	refused(grid.get_route(from, from, 0.6), PackedVector2Array(), "invalid")
	refused(grid.slide(from, Vector2(NAN, 0)), from, "not finite")
	refused(grid.check_route([from], -0.000001), 0, "invalid")
	refused(grid.find_route(null).status, AstarPath.STATUS_REFUSED, "null")
	var hex = AstarGrid.from_tile_map_layer(layer_of(TileSet.TILE_SHAPE_HEXAGON))
	refused(hex.advance(from, from), from, "no meaning")


func _route(grid, options):
	return grid.find_route(with(AstarRouteQuery.create(Vector2(0, 0), Vector2(2, 0)), options))
