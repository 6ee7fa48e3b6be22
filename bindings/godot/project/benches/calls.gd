extends "bench.gd"
## Times each call from GDScript, in µs, on the combs of 32×32 unless its title names another size.

const START := Vector2i(1, 1)
const GOAL := Vector2i(10, 6)
const FROM := Vector2(START)
const TO := Vector2(GOAL)


func _initialize() -> void:
	var overhead := _time_call(func() -> void: pass)
	for calls: Dictionary in [_queries(), _routes(), _maps(), _fields(), _crowds()]:
		for title: String in calls:
			print("%-32s %10.2f" % [title, _time_call(calls[title]) - overhead])
	quit()


func _queries() -> Dictionary:
	var grid := _grid(_combs(32))
	var query := AstarQuery.create(START, GOAL)
	var archer := AstarQuery.create(START, GOAL)
	archer.range = 4
	archer.sight = grid
	archer.penalties = {Vector2i(2, 2): 3}
	var batch := range(100).map(func(_index: int) -> AstarQuery: return query)
	var cells := grid.get_id_path(START, GOAL)
	var search := grid.create_search(query)
	return {
		"get_id_path": func() -> void: grid.get_id_path(START, GOAL),
		"get_point_path": func() -> void: grid.get_point_path(START, GOAL),
		"AstarQuery.create": func() -> void: AstarQuery.create(START, GOAL),
		"find_path": func() -> void: grid.find_path(query),
		"find_path, in range and sight": func() -> void: grid.find_path(archer),
		"find_paths, 100": func() -> void: grid.find_paths(batch),
		"check_path": func() -> void: grid.check_path(cells),
		"is_reachable": func() -> void: grid.is_reachable(START, GOAL),
		"has_line_of_sight": func() -> void: grid.has_line_of_sight(START, GOAL),
		"can_see": func() -> void: grid.can_see(START, GOAL),
		"get_visible_cells": func() -> void: grid.get_visible_cells(GOAL, 5),
		"get_steps": func() -> void: grid.get_steps(GOAL),
		"get_closest_open_cell": func() -> void: grid.get_closest_open_cell(Vector2i(4, 1)),
		"would_block": func() -> void: grid.would_block([GOAL + START], [START], GOAL),
		"get_choke_points": func() -> void: grid.get_choke_points([START], GOAL),
		"search.restart and step": func() -> void: search.step(search.restart(query) + 999),
		"search.get_closed": func() -> void: search.get_closed(),
	}


func _routes() -> Dictionary:
	var grid := _grid(_combs(32))
	var query := AstarRouteQuery.create(FROM, TO, 0.3)
	var points := grid.get_route(FROM, TO, 0.3)
	return {
		"get_route": func() -> void: grid.get_route(FROM, TO, 0.3),
		"find_route": func() -> void: grid.find_route(query),
		"check_route": func() -> void: grid.check_route(points, 0.3),
		"get_closest_position": func() -> void: grid.get_closest_position(Vector2(4, 1), 0.3),
		"advance": func() -> void: grid.advance(FROM, TO, 0.3),
		"slide": func() -> void: grid.slide(FROM, TO, 0.3),
	}


func _maps() -> Dictionary:
	var map := _combs(512)
	var large := _grid(map)
	var bytes := large.save_to_bytes()
	var grid := _grid(_combs(32))
	var beside := START + Vector2i.RIGHT
	return {
		"get_cell": func() -> void: grid.get_cell(GOAL),
		"set_cell": func() -> void: grid.set_cell(GOAL, randi() & 1),
		"get_edge": func() -> void: grid.get_edge(START, beside),
		"set_edge": func() -> void: grid.set_edge(START, beside, randi() & 1),
		"set_link": func() -> void: grid.set_link(START, GOAL, randi() & 1),
		"get_links": func() -> void: grid.get_links(),
		"resize": func() -> void: grid.resize(Rect2i(0, 0, 32, 65 - grid.get_region().size.y)),
		"create, 512×512": func() -> void: _grid(map),
		"create, open 512×512": func() -> void: AstarGrid.create(map.region),
		"share, 512×512": func() -> void: large.share(null),
		"get_cells, 512×512": func() -> void: large.get_cells(map.region),
		"set_cells, 512×512": func() -> void: large.set_cells(map.region, map.values),
		"get_exits, 512×512": func() -> void: large.get_exits(map.region),
		"save_to_bytes, 512×512": func() -> void: large.save_to_bytes(),
		"from_bytes, 512×512": func() -> void: AstarGrid.from_bytes(bytes),
	}


func _fields() -> Dictionary:
	var grid := _grid(_combs(32))
	var query := AstarFieldQuery.toward([GOAL])
	var field := grid.create_field(query)
	return {
		"create_field": func() -> void: grid.create_field(query),
		"field.update": func() -> void: field.update(query),
		"field.get_cost": func() -> void: field.get_cost(START),
		"field.get_next": func() -> void: field.get_next(START),
		"field.get_next_position": func() -> void: field.get_next_position(FROM, 0.3),
		"field.get_costs": func() -> void: field.get_costs(grid.get_region()),
		"field.get_next_cells": func() -> void: field.get_next_cells(grid.get_region()),
		"field.get_cells": func() -> void: field.get_cells(),
	}


func _crowds() -> Dictionary:
	var crowd := _grid(_combs(512)).create_crowd()
	var ids := PackedInt64Array()
	for y in 100:
		for x in 100:
			ids.append(crowd.add_unit(Vector2(2 * x + 1, 2 * y)))
	var bytes := crowd.save_to_bytes()
	return {
		"crowd.get_position": func() -> void: crowd.get_position(ids[0]),
		"crowd.get_positions, 10,000": func() -> void: crowd.get_positions(ids),
		"crowd.get_velocities, 10,000": func() -> void: crowd.get_velocities(ids),
		"crowd.get_statuses, 10,000": func() -> void: crowd.get_statuses(ids),
		"crowd.get_cells, 10,000": func() -> void: crowd.get_cells(ids),
		"crowd.get_units_near, 10,000": func() -> void: crowd.get_units_near(TO, 5),
		"crowd.save_to_bytes, 10,000": func() -> void: crowd.save_to_bytes(),
		"crowd.load_from_bytes, 10,000": func() -> void: crowd.load_from_bytes(bytes),
		"crowd.send, 10,000": func() -> void: crowd.send(ids, Vector2(510, 500)),
		"crowd.step, 10,000": func() -> void: crowd.step(),
	}


## The best mean of a few rounds.
func _time_call(work: Callable) -> float:
	var best := INF
	var count := 1
	var rounds := 0
	while rounds < ROUNDS:
		var began := Time.get_ticks_usec()
		for index in count:
			work.call()
		var spent := Time.get_ticks_usec() - began
		if spent * 10 < ROUND_USEC:
			count *= 2
		else:
			best = minf(best, float(spent) / count)
			rounds += 1
	return best
