extends SceneTree
## Times queries from GDScript: the standard pair, then a race with AStarGrid2D.
## The arguments are a folder, then Moving AI .map files from there, each beside its .map.scen.
## Every query is 8-way without corner cutting, and returns all its cells.

const EIGHT := AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
const TRIPS_PER_MAP := 40
const ROUNDS := 3
const ROUND_USEC := 30_000


func _initialize() -> void:
	var short := _time(_grid(_combs(32)), [Vector2i(1, 1), Vector2i(10, 6)])
	var long := _time(_grid(_combs(512)), [Vector2i(1, 1), Vector2i(510, 500)])
	print("godot: short %.2f µs, long %.1f µs" % [short, long])

	print("%-20s %14s %10s %8s" % ["µs per query", "AStarGrid2D", "AstarGrid", "ratio"])
	seed(1)
	var small := _combs(16)
	var ends: Array[Vector2i] = []
	while ends.size() < 2 * TRIPS_PER_MAP:
		var cell := Vector2i(randi() % 16, randi() % 16)
		if small.values[cell.y * 16 + cell.x] != 0:
			ends.append(cell)
	_race("16x16", small, ends)

	var arguments := OS.get_cmdline_user_args()
	var files := arguments.slice(1)
	var log_sum := 0.0
	for file in files:
		var path := file if file.is_absolute_path() else arguments[0].path_join(file)
		if not (FileAccess.file_exists(path) and FileAccess.file_exists(path + ".scen")):
			push_error("cannot read %s and its .scen" % path)
			quit(1)
			return
		log_sum += log(_race(path.get_file().get_basename(), _load(path), _trips(path + ".scen")))
	if not files.is_empty():
		print("geometric mean over %d maps: %.0f" % [files.size(), exp(log_sum / files.size())])
	quit()


func _race(title: String, map: Map, ends: Array[Vector2i]) -> float:
	var theirs := AStarGrid2D.new()
	theirs.region = map.region
	theirs.diagonal_mode = EIGHT
	# The tightest estimate that the engine has for these moves.
	theirs.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	theirs.update()
	for index in map.values.size():
		if map.values[index] == 0:
			@warning_ignore("integer_division")
			theirs.set_point_solid(Vector2i(index % map.region.size.x, index / map.region.size.x))
	var slow := _time(theirs, ends)
	var fast := _time(_grid(map), ends)
	print("%-20s %14.2f %10.2f %8.1f" % [title, slow, fast, slow / fast])
	return slow / fast


## Microseconds per query in the best of a few rounds. `ends` holds starts and goals in turn.
func _time(grid: Object, ends: Array[Vector2i]) -> float:
	var best := INF
	for attempt in ROUNDS:
		var queries := 0
		var began := Time.get_ticks_usec()
		while Time.get_ticks_usec() - began < ROUND_USEC:
			for index in range(0, maxi(ends.size(), 2 * TRIPS_PER_MAP), 2):
				var at := index % ends.size()
				var path: Array[Vector2i] = grid.get_id_path(ends[at], ends[at + 1])
				assert(not path.is_empty())
				queries += 1
		best = minf(best, float(Time.get_ticks_usec() - began) / queries)
	return best


func _grid(map: Map) -> AstarGrid:
	var rules := AstarRules.new()
	rules.diagonal_mode = EIGHT
	return AstarGrid.create(map.region, map.values, rules)


## The map on which every binding is timed.
func _combs(side: int) -> Map:
	var map := Map.new()
	map.region = Rect2i(0, 0, side, side)
	for y in side:
		for x in side:
			map.values.append(0 if x % 8 == 4 and (y + 5 * (x >> 3)) % 16 < 12 else 1)
	return map


func _load(path: String) -> Map:
	var rows := _lines(path).slice(4)
	var map := Map.new()
	map.region = Rect2i(0, 0, rows[0].length(), rows.size())
	for symbol in "".join(rows):
		map.values.append(int(symbol in ".GS"))
	return map


## Trips from all over a scenario file, which runs from the shortest to the longest.
func _trips(path: String) -> Array[Vector2i]:
	var lines := _lines(path).slice(1)
	var ends: Array[Vector2i] = []
	for trip in TRIPS_PER_MAP:
		var line := lines[int((trip + 0.5) * lines.size() / TRIPS_PER_MAP)]
		var words := line.replace("\t", " ").split(" ", false)
		ends.append(Vector2i(words[4].to_int(), words[5].to_int()))
		ends.append(Vector2i(words[6].to_int(), words[7].to_int()))
	return ends


func _lines(path: String) -> PackedStringArray:
	return FileAccess.get_file_as_string(path).replace("\r", "").split("\n", false)


class Map:
	var region: Rect2i
	var values: PackedByteArray
