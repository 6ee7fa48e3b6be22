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
	refused(crowd.add_unit(Vector2(NAN, 0)), 0, "not finite")
	refused(crowd.send([-1], Vector2.ZERO), ERR_INVALID_PARAMETER, "out of range")
	refused(grid.create_crowd(5), null, "no mode")


func test_positions_are_those_of_the_tile_map_in_every_layout():
	for layer in every_layout():
		var crowd = AstarGrid.from_tile_map_layer(layer).create_crowd(AstarCrowd.MODE_TILES)
		var start = layer.map_to_local(v(-2, 1))
		var id = crowd.add_unit(start + Vector2(3, -2), 0.25)
		crowd.send([id], layer.map_to_local(v(2, -3)) + Vector2(-4, 1))
		same(crowd.get_cell(id), v(-2, 1), layer.name)
		_run(crowd, 2)
		var step = layer.map_to_local(crowd.get_next_cell(id)) - start
		same([crowd.get_position(id), crowd.get_progress(id)], [start + step / 2, 0.5], layer.name)
		same(crowd.get_velocity(id), step / 4, layer.name)
		_run(crowd, 80)
		same(crowd.get_position(id), layer.map_to_local(v(2, -3)), layer.name)


func test_a_unit_on_hexagons_walks_off_the_edge_of_a_world_that_wraps():
	var layer = layer_of(TileSet.TILE_SHAPE_HEXAGON)
	var grid = AstarGrid.from_tile_map_layer(layer, "", "", rules({wrap_x = true}))
	var crowd = grid.create_crowd(AstarCrowd.MODE_TILES)
	var id = crowd.add_unit(layer.map_to_local(v(4, 0)), 0.5)
	crowd.send([id], layer.map_to_local(v(-3, 0)))
	crowd.step()
	same(crowd.get_next_cell(id), v(-3, 0))
	same(crowd.get_position(id), layer.map_to_local(v(4, 0)) + Vector2(16, 0))


func test_10000_units_are_read_in_one_call_that_keeps_no_new_memory():
	var crowd = AstarGrid.create(Rect2i(0, 0, 100, 101)).create_crowd(AstarCrowd.MODE_TILES)
	var ids = PackedInt64Array()
	for index in 10000:
		ids.append(crowd.add_unit(Vector2(index % 100, floor(index / 100.0)), 0.5))
	crowd.send([ids[-1]], Vector2(99, 100))
	var first = crowd.get_positions(ids)
	crowd.step()
	same([crowd.get_positions(ids)[-1], first[-1]], [Vector2(99, 99.5), Vector2(99, 99)])
	same([crowd.get_velocities(ids)[-1], crowd.get_cells(ids)[-1]], [Vector2(0, 0.5), v(99, 99)])
	same(
		[crowd.get_statuses(ids).count(AstarPath.STATUS_FOUND), crowd.get_unit_count()],
		[9999, 10000]
	)
	for read in [crowd.get_positions, crowd.get_velocities, crowd.get_statuses]:
		read.call(ids)
	var before = OS.get_static_memory_usage()
	var answers = [crowd.get_positions(ids), crowd.get_velocities(ids), crowd.get_statuses(ids)]
	same(
		[answers[0].size(), before > 0, OS.get_static_memory_usage() - before < 1000],
		[10000, true, true]
	)
	refused(crowd.get_positions([ids[0], 0]), PackedVector2Array(), "no unit has the id 0")


func _run(crowd, ticks):
	for tick in ticks:
		crowd.step()
