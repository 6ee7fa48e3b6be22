extends "suite.gd"


func test_towers_never_seal_the_way_and_the_crowd_arrives():
	var demo = load("res://demo/towers.tscn").instantiate()
	add_child(demo)
	var crowd = demo.get_node("Crowd")
	var column = range(1, 13).map(func(y): return v(13, y))
	for cell in column:
		demo.toggle_tower(cell)
	same(column.any(func(cell): return demo.grid.get_cell(cell) > 0), true)
	same(demo.grid.get_cell(v(13, 1)), 0)
	for gate in demo.GATES:
		same(demo.field.get_cost(gate) < INF, true)
	for frame in 400:
		crowd._process(0.1)
	same(crowd.arrivals > 0, true)
	demo.toggle_tower(v(13, 1))
	same([demo.grid.get_cell(v(13, 1)), demo.field.is_stale()], [1, false])
