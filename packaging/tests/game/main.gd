extends SceneTree


func _init() -> void:
	var grid := AstarGrid.create(Rect2i(0, 0, 3, 2))
	grid.set_cell(Vector2i(1, 0), 0)
	print("%d points" % grid.get_id_path(Vector2i(0, 0), Vector2i(2, 0)).size())
	quit()
