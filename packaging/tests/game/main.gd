extends SceneTree


func _init() -> void:
	var grid := AstarGrid.create(Rect2i(0, 0, 3, 2))
	grid.set_cell(Vector2i(1, 0), 0)
	print("%d points" % grid.get_id_path(Vector2i(0, 0), Vector2i(2, 0)).size())
	var crowd := grid.create_crowd(AstarCrowd.MODE_FREE)
	var unit := crowd.add_unit(Vector2(0, 0), 0.25)
	crowd.send([unit], Vector2(2, 0))
	for tick: int in 99:
		crowd.step()
	print("the unit is at %s" % crowd.get_cell(unit))
	quit()
