extends "suite.gd"


func test_towers_never_seal_the_way_and_the_crowd_arrives():
	seed(1)
	var demo = load("res://demo/towers.tscn").instantiate()
	add_child(demo)
	var crowd = demo.get_node("Crowd")
	var column = range(1, 13).map(func(y): return v(13, y))
	for cell in column:
		demo.toggle_tower(cell)
	same(column.any(func(cell): return demo.grid.get_cell(cell) > 0), true)
	same(demo.grid.get_cell(v(13, 1)), 0)
	for gate in demo.GATES:
		same(demo.grid.is_reachable(gate, demo.BASE), true)
	for frame in 2400:
		crowd._physics_process(0.0)
		same(crowd.get_cells().all(func(cell): return demo.grid.get_cell(cell) > 0), true)
	same(crowd.arrivals > 50, true)
	demo.toggle_tower(v(13, 1))
	same(demo.grid.get_cell(v(13, 1)), 1)
