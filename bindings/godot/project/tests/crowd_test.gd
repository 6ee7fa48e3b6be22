extends "suite.gd"


func test_units_pass_each_other_in_both_modes_and_roll_back():
	for mode in [AstarCrowd.MODE_FREE, AstarCrowd.MODE_TILES]:
		var crowd = AstarGrid.create(Rect2i(-2, 0, 10, 3)).create_crowd(mode)
		var ids = [crowd.add_unit(Vector2(-2, 1), 0.5), crowd.add_unit(Vector2(7, 1), 0.5, 0.3)]
		crowd.send([ids[0]], Vector2(7, 1))
		crowd.send([ids[1]], Vector2(-2, 1))
		var bytes = crowd.save_to_bytes()
		same(crowd.get_status(ids[0]), AstarPath.STATUS_IN_PROGRESS)
		_run(crowd, 40)
		same(crowd.get_positions(ids), PackedVector2Array([Vector2(7, 1), Vector2(-2, 1)]))
		same(crowd.get_status(ids[0]), AstarPath.STATUS_FOUND)
		same(crowd.get_units_near(Vector2(6, 1), 1.5), PackedInt64Array([ids[0]]))
		same([crowd.load_from_bytes(bytes), crowd.get_cell(ids[0])], [OK, v(-2, 1)])


func test_orders_and_kinds():
	var grid = AstarGrid.create(Rect2i(0, 0, 12, 1))
	var crowd = grid.create_crowd(AstarCrowd.MODE_TILES)
	var guard = crowd.add_unit(Vector2(0, 0))
	var dog = crowd.add_unit(Vector2(1, 0), 0.1, 0, 0, crowd.add_kind(grid))
	same(
		[crowd.place(guard, Vector2(8, 0)), crowd.hold([guard]), crowd.set_speed(dog, 0.5)],
		[OK, OK, OK]
	)
	crowd.follow([dog], guard, 3)
	_run(crowd, 1)
	same([crowd.get_position(dog), crowd.get_next_cell(dog)], [Vector2(1.5, 0), v(2, 0)])
	_run(crowd, 20)
	same([crowd.get_cell(dog), crowd.stop([dog]), crowd.remove_unit(dog)], [v(5, 0), OK, OK])
	same([crowd.has_unit(dog), crowd.has_unit(guard)], [false, true])
	refused(crowd.get_status(dog), AstarPath.STATUS_REFUSED, "no unit")
	refused(crowd.add_unit(Vector2(40, 0)), 0, "outside")
	refused(crowd.add_unit(Vector2(NAN, 0)), 0, "outside")
	refused(crowd.send([-1], Vector2.ZERO), ERR_INVALID_PARAMETER, "out of range")
	refused(grid.create_crowd(5), null, "no mode")


func test_positions_are_those_of_the_tile_map_in_every_layout():
	for shape in 4:
		for layout in 6:
			for axis in 2:
				var layer = _layer(shape, layout, axis)
				var grid = AstarGrid.from_tile_map_layer(layer)
				var crowd = grid.create_crowd(AstarCrowd.MODE_TILES)
				var id = crowd.add_unit(layer.map_to_local(v(-2, 1)) + Vector2(3, -2), 0.5)
				crowd.send([id], layer.map_to_local(v(2, -3)) + Vector2(-4, 1))
				same(crowd.get_cell(id), v(-2, 1), [shape, layout, axis])
				_run(crowd, 1)
				var next = layer.map_to_local(crowd.get_next_cell(id))
				same(crowd.get_position(id), (layer.map_to_local(v(-2, 1)) + next) / 2)
				_run(crowd, 40)
				same(crowd.get_position(id), layer.map_to_local(v(2, -3)), [shape, layout, axis])
				layer.free()


func _layer(shape, layout, axis):
	var source = TileSetAtlasSource.new()
	source.texture = load("res://demo/tiles.svg")
	source.create_tile(Vector2i.ZERO)
	var layer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_size = v(64, 48)
	layer.tile_set.tile_shape = shape
	layer.tile_set.tile_layout = layout
	layer.tile_set.tile_offset_axis = axis
	layer.tile_set.add_source(source)
	for index in 64:
		layer.set_cell(v(index % 8 - 4, (index >> 3) - 4), 0, Vector2i.ZERO)
	return layer


func _run(crowd, ticks):
	for tick in ticks:
		crowd.step()
