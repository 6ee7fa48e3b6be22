extends Node2D
## A crowd walks to the base while the player builds towers in its way.

const Crowd := preload("crowd.gd")
const GRASS := Vector2i(0, 0)
const TOWER := Vector2i(3, 0)
const GATES: Array[Vector2i] = [Vector2i(0, 1), Vector2i(0, 2), Vector2i(0, 10), Vector2i(0, 11)]
const BASE := Vector2i(21, 8)
const FORBIDDEN_TINT := Color(0.9, 0.1, 0.1, 0.4)

var grid: AstarGrid
var _forbidden: Array[Vector2i]

@onready var _map: TileMapLayer = $Map
@onready var _crowd: Crowd = $Crowd


func _ready() -> void:
	var rules := AstarRules.new()
	rules.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid = AstarGrid.from_tile_map_layer(_map, "wall", "cost", rules)
	_crowd.start(grid, GATES, BASE)
	_find_forbidden_cells()


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		toggle_tower(_map.local_to_map(click.position))


func _draw() -> void:
	var size := Vector2(_map.tile_set.tile_size)
	for cell in _forbidden:
		if cell != BASE:
			draw_rect(Rect2(grid.get_point_position(cell) - size / 2, size), FORBIDDEN_TINT)


func toggle_tower(cell: Vector2i) -> void:
	var tile := _map.get_cell_atlas_coords(cell)
	if tile == TOWER:
		_place(cell, GRASS, 1)
	elif tile == GRASS and not grid.would_block([cell], GATES + _crowd.get_cells(), BASE):
		_place(cell, TOWER, 0)


func _place(cell: Vector2i, tile: Vector2i, value: int) -> void:
	_map.set_cell(cell, 0, tile)
	grid.set_cell(cell, value)
	_find_forbidden_cells()


func _find_forbidden_cells() -> void:
	_forbidden = grid.get_choke_points(GATES, BASE)
	queue_redraw()
