extends "suite.gd"
## The engine's own AStarGrid2D as the judge.


func test_costs_agree_under_every_diagonal_mode():
	seed(1)
	var region = Rect2i(-7, -3, 24, 19)
	for mode in AStarGrid2D.DIAGONAL_MODE_MAX:
		for dearest in [1, 9]:
			var theirs = with(AStarGrid2D.new(), {region = region, diagonal_mode = mode})
			theirs.update()
			var ours = AstarGrid.create(region, [], rules({diagonal_mode = mode}))
			var found = 0
			for attempt in 300:
				for edit in 300 if attempt == 0 else 2:
					var cell = _random_cell(region)
					var value = 0 if randf() < 0.35 else randi_range(1, dearest)
					theirs.set_point_solid(cell, value == 0)
					theirs.set_point_weight_scale(cell, value)
					ours.set_cell(cell, value)
				found += _compare(ours, theirs, _random_cell(region), _random_cell(region))
			same(found > 30, true, "too few paths to judge by")


func test_positions_agree_without_a_tile_set():
	var theirs = with(AStarGrid2D.new(), {region = Rect2i(-2, 0, 5, 1)})
	theirs.update()
	var ours = AstarGrid.create(theirs.region)
	same(ours.get_point_path(v(-2, 0), v(2, 0)), theirs.get_point_path(v(-2, 0), v(2, 0)))


func _compare(ours, theirs, from, to):
	if theirs.is_point_solid(from):
		return 0
	var expected = theirs.get_id_path(from, to)
	var path = ours.find_path(query(from, to))
	same(path.status == AstarPath.STATUS_FOUND, not expected.is_empty(), [from, to])
	same(ours.is_reachable(from, to), not expected.is_empty())
	near(path.cost, _cost(theirs, expected), [from, to])
	near(path.cost, _cost(theirs, path.get_cells()))
	same(ours.get_id_path(from, to), path.get_cells())
	return int(not expected.is_empty())


func _cost(theirs, cells):
	var cost = 0.0
	for i in range(1, cells.size()):
		cost += cells[i].distance_to(cells[i - 1]) * theirs.get_point_weight_scale(cells[i])
	return cost


func _random_cell(region):
	return region.position + v(randi() % region.size.x, randi() % region.size.y)
