extends Node2D
## Walkers that leave the gates in turn. None has a path: each asks the field for its next cell.

const SPEED := 110.0
const SECONDS_APART := 0.12
const COLOR := Color("e8791e")

var arrivals := 0
var _grid: AstarGrid
var _field: AstarField
var _gates: Array[Vector2i]
var _walkers: Array[Walker]
var _wait := 0.0


class Walker:
	var position: Vector2
	var heading_for: Vector2i
	## Spreads the crowd over the width of a cell.
	var lane := Vector2(randf_range(-9, 9), randf_range(-9, 9))


func start(grid: AstarGrid, field: AstarField, gates: Array[Vector2i]) -> void:
	_grid = grid
	_field = field
	_gates = gates


## The cells that walkers are entering.
func get_cells() -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for walker in _walkers:
		cells.append(walker.heading_for)
	return cells


func _process(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_wait = SECONDS_APART
		var walker := Walker.new()
		walker.heading_for = _gates.pick_random()
		walker.position = _grid.get_point_position(walker.heading_for)
		_walkers.append(walker)
	var count := _walkers.size()
	_walkers.assign(_walkers.filter(_advance.bind(delta)))
	arrivals += count - _walkers.size()
	queue_redraw()


func _draw() -> void:
	for walker in _walkers:
		draw_circle(walker.position + walker.lane, 5.0, COLOR.darkened(0.5), true, -1.0, true)
		draw_circle(walker.position + walker.lane, 3.5, COLOR, true, -1.0, true)


## Returns false once the walker is at the base.
func _advance(walker: Walker, delta: float) -> bool:
	var cell := walker.heading_for
	var centre := _grid.get_point_position(cell)
	walker.position = walker.position.move_toward(centre, SPEED * delta / _grid.get_cell(cell))
	if walker.position != centre:
		return true
	walker.heading_for = _field.get_next(cell)
	return _field.get_cost(cell) > 0.0
