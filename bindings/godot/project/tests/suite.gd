extends Node
## What every test file has: checks, and small maps.

const NEVER = AStarGrid2D.DIAGONAL_MODE_NEVER
const EIGHT = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
const REGION = Rect2i(-3, -4, 8, 7)
const FLOOR = Vector2i(0, 0)
const WALL = Vector2i(1, 0)
const SWAMP = Vector2i(2, 0)

var errors: Errors
var checks := 0


class Errors:
	extends Logger
	var _messages = []
	var _mutex = Mutex.new()

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		_mutex.lock()
		_messages.append(code + " " + rationale)
		_mutex.unlock()

	func take():
		_mutex.lock()
		var taken = _messages
		_messages = []
		_mutex.unlock()
		return taken


func same(actual, expected, context = ""):
	checks += 1
	if actual != expected:
		push_error("expected %s, got %s %s" % [expected, actual, context])


func near(actual, expected, context = ""):
	same(expected if is_equal_approx(actual, expected) else actual, expected, context)


## Checks that the call just made returned `expected`, and pushed one error that holds `text`.
func refused(actual, expected, text):
	var messages = errors.take()
	same(messages.size() == 1 and messages[0].contains(text), true, [text, messages])
	same(actual, expected, text)


func v(x, y):
	return Vector2i(x, y)


func with(object, properties):
	for key in properties:
		object[key] = properties[key]
	return object


func rules(properties):
	return with(AstarRules.new(), properties)


func query(start, goal, properties = {}):
	return with(AstarQuery.create(start, goal), properties)


## Rows are parted by "/". "#" is a wall, "." costs 1, and a digit is its cost.
func grid_of(picture, properties = {}):
	var rows = picture.split("/")
	var values = PackedByteArray()
	for symbol in "".join(rows):
		values.append(1 if symbol == "." else symbol.to_int())
	var region = Rect2i(0, 0, rows[0].length(), rows.size())
	return AstarGrid.create(region, values, rules(properties))


func every_layout(shapes = range(4)):
	var layers = []
	for shape in shapes:
		for layout in 6:
			for axis in 2:
				layers.append(layer_of(shape, layout, axis))
	return layers


func layer_of(shape = 0, layout = 0, axis = 0):
	var tile_set = with(TileSet.new(), {tile_shape = shape, tile_layout = layout})
	with(tile_set, {tile_offset_axis = axis, tile_size = v(32, 20)})
	for data in [["wall", TYPE_BOOL], ["cost", TYPE_INT]]:
		var id = tile_set.get_custom_data_layers_count()
		tile_set.add_custom_data_layer()
		tile_set.set_custom_data_layer_name(id, data[0])
		tile_set.set_custom_data_layer_type(id, data[1])
	var atlas = with(TileSetAtlasSource.new(), {texture = GradientTexture2D.new()})
	tile_set.add_source(atlas)
	for tile in [FLOOR, WALL, SWAMP]:
		atlas.create_tile(tile)
	atlas.get_tile_data(WALL, 0).set_custom_data("wall", true)
	atlas.get_tile_data(SWAMP, 0).set_custom_data("cost", 4)
	var layer = with(TileMapLayer.new(), {tile_set = tile_set})
	layer.name = "shape %d layout %d axis %d" % [shape, layout, axis]
	for y in REGION.size.y:
		for x in REGION.size.x:
			layer.set_cell(REGION.position + v(x, y), 0, FLOOR)
	add_child(layer)
	return layer


## A file of the repository.
func read_source(path):
	var root = ProjectSettings.globalize_path("res://").path_join("../../..")
	return FileAccess.get_file_as_string(root.path_join(path)).replace("\r", "")


func sorted(cells):
	var copy = Array(cells).duplicate()
	copy.sort()
	return copy
