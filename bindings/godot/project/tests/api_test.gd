extends "suite.gd"
## Each call and option reaches the library, and its answer comes back whole.


func test_statuses():
	var grid = grid_of("..#./..#.")
	same(grid.find_path(query(v(0, 0), v(0, 0))).get_cells(), [v(0, 0)])
	same(grid.find_path(query(v(0, 0), v(3, 0))).status, AstarPath.STATUS_NO_PATH)
	same(grid.find_path(query(v(2, 0), v(0, 0))).status, AstarPath.STATUS_START_BLOCKED)
	same(grid.find_path(query(v(0, 0), v(2, 0))).status, AstarPath.STATUS_GOAL_BLOCKED)
	same(grid.find_path(query(v(0, 0), v(1, 0), {max_cost = 0})).status, AstarPath.STATUS_TOO_FAR)
	same(grid.find_path(query(v(0, 0), v(9, 0), {nearest = true})).status, AstarPath.STATUS_PARTIAL)
	same(grid.get_id_path(v(0, 0), v(3, 0)), [])
	same(grid.get_id_path(v(0, 0), v(3, 0), true), [v(0, 0), v(1, 0)])
	same(grid.get_point_path(v(0, 0), v(9, 0), true), PackedVector2Array([v(0, 0), v(1, 0)]))


func test_query_options():
	var grid = grid_of("....#/.....")
	same(grid.find_path(query(v(0, 0), v(2, 0), {blocked = [v(1, 0)]})).cost, 4.0)
	same(grid.find_path(query(v(0, 0), v(4, 0), {allow_blocked_goal = true})).cost, 4.0)
	var cheapest = grid.find_path(query(v(0, 0), v(-9, -9), {goals = [v(4, 1), v(2, 0)]}))
	same([cheapest.goal_index, cheapest.cost], [1, 2.0])
	var priced = grid.find_path(query(v(0, 0), v(3, 0), {cost_only = true}))
	same([priced.cost, priced.get_cells()], [3.0, []])
	var turns = grid.find_path(query(v(0, 0), v(3, 0), {form = AstarQuery.FORM_WAYPOINTS}))
	same(turns.get_cells(), [v(0, 0), v(3, 0)])
	var smooth = grid.find_path(query(v(0, 0), v(3, 1), {form = AstarQuery.FORM_SMOOTH}))
	same(smooth.get_cells(), [v(0, 0), v(3, 1)])


func test_an_empty_list_of_goals_finds_no_path():
	var grid = grid_of("...")
	var emptied = query(v(2, 0), v(0, 0), {goals = [v(1, 0)]})
	emptied.goals.clear()
	var assigned = query(v(2, 0), v(0, 0), {goals = []})
	for trip in [emptied, assigned, AstarQuery.to_any(v(2, 0), []), AstarQuery.new()]:
		same(grid.find_path(trip).status, AstarPath.STATUS_NO_PATH)
		same(grid.create_search(trip).step(9), AstarPath.STATUS_NO_PATH)
	assigned.goal = v(0, 0)
	same(grid.find_path(assigned).cost, 2.0)
	var field = grid.create_field(AstarFieldQuery.toward([]))
	same([field.get_status(), field.get_cells()], [AstarPath.STATUS_NO_PATH, []])


func test_a_batch_keeps_each_answer_in_its_place():
	var queries = [
		query(v(0, 0), v(2, 0), {cost_only = true}),
		query(v(0, 0), v(9, 9)),
		query(v(0, 0), v(3, 0)),
		query(v(2, 0), v(1, 0)),
	]
	var paths = grid_of("...#").find_paths(queries)
	refused(paths.map(func(path): return path.status), [0, -1, 4, 0], "(9, 9) is not in")
	same(paths.map(func(path): return path.get_cells()), [[], [], [], [v(2, 0), v(1, 0)]])
	same(paths[0].cost, 2.0)
	paths = grid_of("..").find_paths(
		[query(v(0, 0), v(1, 0), {blind = true}), query(v(1, 0), v(1, 0))]
	)
	refused(paths.map(func(path): return path.get_cells()), [[], [v(1, 0)]], "no meaning")


func test_kinds_of_unit_share_their_cells():
	var walker = grid_of("..#../...../..#../...../.....")
	var tank = walker.share(rules({agent_size = 2}))
	var bird = walker.share(rules({costs = {0: 1}}))
	var trip = query(v(0, 0), v(3, 0))
	same([walker, tank, bird].map(func(grid): return grid.find_path(trip).cost), [5.0, 9.0, 3.0])
	bird.fill_cells(Rect2i(2, 0, 1, 5), 2)
	same(tank.find_path(trip).cost, 5.0)
	same(walker.get_cells(Rect2i(1, 4, 2, 1)), PackedByteArray([1, 2]))


func test_links_and_exits():
	var grid = grid_of("......./.......")
	same(grid.set_link(v(0, 0), v(6, 0), 1), OK)
	same(grid.get_id_path(v(1, 0), v(6, 0)), [v(1, 0), v(0, 0), v(6, 0)])
	same(grid.remove_link(v(0, 0), v(6, 0)), OK)
	same(grid.find_path(query(v(1, 0), v(6, 0))).cost, 5.0)
	same(grid.set_exits(Rect2i(0, 0, 1, 1), [AstarGrid.EXIT_ALL & ~AstarGrid.EXIT_RIGHT]), OK)
	same(
		[grid.get_id_path(v(0, 0), v(1, 0)).size(), grid.get_id_path(v(1, 0), v(0, 0)).size()],
		[4, 2]
	)


func test_towers():
	var grid = grid_of("..../.##./....")
	var old = grid.get_id_path(v(0, 0), v(3, 0))
	same([grid.check_path(old), grid.has_line_of_sight(v(0, 0), v(3, 0))], [-1, true])
	same(grid.would_block([v(1, 0)], [v(0, 0)], v(3, 0)), false)
	same(grid.get_choke_points([v(0, 0)], v(3, 0)), [v(0, 0), v(3, 0)])
	same(grid.check_path([v(0, 0), v(3, 0)], AstarQuery.FORM_WAYPOINTS), -1)
	grid.set_cell(v(1, 0), 0)
	same([grid.check_path(old), grid.has_line_of_sight(v(0, 0), v(3, 0))], [1, false])
	same(grid.check_path(old.slice(0, 2), AstarQuery.FORM_CELLS, true), -1)
	same(grid.would_block([v(1, 2)], [v(0, 0)], v(3, 0)), true)
	same(v(1, 2) in grid.get_choke_points([v(0, 0)], v(3, 0)), true)


func test_fields():
	var grid = grid_of(".3.#")
	var toward = AstarFieldQuery.toward([v(1, 0)])
	var field = grid.create_field(toward)
	same(field.get_costs(grid.get_region()), PackedFloat64Array([3, 0, 3, INF]))
	same(field.get_next_cells(grid.get_region()), [v(1, 0), v(1, 0), v(1, 0), v(3, 0)])
	same([field.get_status(), field.is_stale()], [AstarPath.STATUS_FOUND, false])
	grid.set_cell(v(1, 0), 0)
	same([field.is_stale(), field.get_cost(v(0, 0))], [true, 3.0])
	same(field.update(toward), OK)
	same([field.get_status(), field.is_stale()], [AstarPath.STATUS_GOAL_BLOCKED, false])
	field.update(with(toward, {allow_blocked_goal = true, blocked = [v(2, 0)]}))
	same([field.get_cost(v(0, 0)), field.get_cost(v(2, 0))], [1.0, INF])
	var reach = grid_of(".3./...").create_field(AstarFieldQuery.within([v(0, 0)], 2))
	same(sorted(reach.get_cells()), [v(0, 0), v(0, 1), v(1, 1)])


func test_stepped_search():
	var grid = grid_of("....")
	var search = grid.create_search(query(v(0, 0), v(3, 0)))
	same(search.step(1), AstarPath.STATUS_IN_PROGRESS)
	same(search.get_open(), [{"cell": v(1, 0), "parent": v(0, 0), "f": 3.0, "g": 1.0, "h": 2.0}])
	same(search.get_closed().map(func(entry): return entry.cell), [v(0, 0)])
	same(search.step(9), AstarPath.STATUS_FOUND)
	same(search.get_path().get_cells(), [v(0, 0), v(1, 0), v(2, 0), v(3, 0)])
	same(search.restart(query(v(0, 0), v(3, 0), {blind = true})), OK)
	same(search.get_open()[0].h, 0.0)
	grid.set_cell(v(2, 0), 0)
	same(
		[search.step(9), search.get_path().status], [AstarPath.STATUS_STALE, AstarPath.STATUS_STALE]
	)


func test_bake_on_a_worker_thread():
	var grid = _rooms(256)
	var trip = query(v(0, 0), v(255, 255))
	var cost = grid.find_path(trip).cost
	var bytes = grid.get_memory_usage()
	same([grid.is_baked(), grid.get_bake_progress(), bytes > 256 * 256], [false, 0.0, true])
	var task = WorkerThreadPool.add_task(grid.bake)
	while not WorkerThreadPool.is_task_completed(task):
		var progress = grid.get_bake_progress()
		same(progress, clampf(progress, 0, 1))
		near(grid.find_path(trip).cost, cost)
	WorkerThreadPool.wait_for_task_completion(task)
	same(
		[grid.is_baked(), grid.get_bake_progress(), grid.get_memory_usage() > bytes],
		[true, 1.0, true]
	)
	near(grid.find_path(trip).cost, cost)
	bytes = grid.get_memory_usage()
	same([grid.trim_memory(), grid.get_memory_usage() < bytes], [OK, true])
	grid.set_cell(v(0, 0), 0)
	same(grid.is_baked(), false)
	refused(grid.bake(1), ERR_PARAMETER_RANGE_ERROR, "memory limit")


func test_queries_on_many_threads_beside_edits():
	var grid = _rooms(64)
	var trip = query(v(0, 0), v(63, 63))
	var costs = []
	costs.resize(400)
	var work = func(index): costs[index] = grid.find_path(trip).cost
	var task = WorkerThreadPool.add_group_task(work, costs.size(), 4)
	for edit in 400:
		grid.set_cell(v(63, 0), 5 + edit % 2)
	WorkerThreadPool.wait_for_group_task_completion(task)
	same(costs.count(grid.find_path(trip).cost), costs.size())


func test_a_grid_dropped_in_mid_bake_lives_until_the_bake_ends():
	var grid = _rooms(512)
	var watcher = weakref(grid)
	var task = WorkerThreadPool.add_task(grid.bake)
	while grid.get_bake_progress() == 0.0:
		OS.delay_usec(50)
	grid = null
	WorkerThreadPool.wait_for_task_completion(task)
	same(watcher.get_ref(), null)


func test_results_outlive_their_grid():
	var grid = grid_of("...")
	var field = grid.create_field(AstarFieldQuery.toward([v(2, 0)]))
	var search = grid.create_search(query(v(0, 0), v(2, 0)))
	var path = grid.find_path(query(v(0, 0), v(2, 0)))
	grid = null
	same(field.update(AstarFieldQuery.toward([v(0, 0)])), OK)
	same([field.get_next(v(1, 0)), search.step(9), path.get_cells().size()], [v(0, 0), 0, 3])


func _rooms(side):
	var grid = AstarGrid.create(Rect2i(0, 0, side, side))
	for x in range(4, side, 8):
		grid.fill_cells(Rect2i(x, 1 + x % 3, 1, side - 8), 0)
		grid.fill_cells(Rect2i(x + 1, 9, 2, 20), 3)
	return grid
