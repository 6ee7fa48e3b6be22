extends Node
## What every test file has: checks, and small maps.

const NEVER = AStarGrid2D.DIAGONAL_MODE_NEVER
const EIGHT = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES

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


func sorted(cells):
	var copy = Array(cells).duplicate()
	copy.sort()
	return copy
