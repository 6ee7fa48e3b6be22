extends Node2D
## Walkers that leave the gates in turn. An AstarCrowd finds their ways and keeps them apart.

const SPEED := 0.06
const RADIUS := 0.2
const TICKS_APART := 10
const MOST_WALKERS := 80
const COLOR := Color("e8791e")

var arrivals := 0
var _grid: AstarGrid
var _crowd: AstarCrowd
var _gates: Array[Vector2i]
var _base: Vector2
var _walkers: PackedInt64Array
var _ticks := 0


func start(grid: AstarGrid, gates: Array[Vector2i], base: Vector2i) -> void:
	_grid = grid
	_crowd = grid.create_crowd(AstarCrowd.MODE_FREE)
	_gates = gates
	_base = grid.get_point_position(base)


## The cells that walkers stand on.
func get_cells() -> Array[Vector2i]:
	return _crowd.get_cells(_walkers)


func _physics_process(_delta: float) -> void:
	_ticks += 1
	var gate := _grid.get_point_position(_gates.pick_random())
	var is_due := _ticks % TICKS_APART == 0 and _walkers.size() < MOST_WALKERS
	if is_due and _crowd.get_units_near(gate, 2 * RADIUS).is_empty():
		_walkers.append(_crowd.add_unit(gate, SPEED * randf_range(0.8, 1.2), RADIUS))
		_crowd.send([_walkers[-1]], _base)
	_crowd.step()
	for walker in _crowd.get_units_near(_base, 0.5):
		_crowd.remove_unit(walker)
		_walkers.remove_at(_walkers.find(walker))
		arrivals += 1
	queue_redraw()


func _draw() -> void:
	for centre in _crowd.get_positions(_walkers):
		draw_circle(centre, 6.0, COLOR.darkened(0.5), true, -1.0, true)
		draw_circle(centre, 4.5, COLOR, true, -1.0, true)
