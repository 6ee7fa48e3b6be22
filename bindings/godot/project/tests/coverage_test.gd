extends "suite.gd"
## Fails when include/astar.h has gained a call, flag or option that scripts cannot reach.

## The class that offers a C name, by how that name begins. The first match counts.
const OWNERS = {
	"crowd_": "AstarCrowd",
	"field_": "AstarField",
	"search_": "AstarSearch",
	"Rules.": "AstarRules",
	"Query.": "AstarQuery",
	"RouteQuery.": "AstarRouteQuery",
	"FieldQuery.": "AstarFieldQuery",
	"PathInfo.": "AstarPath",
	"UnitState.": "AstarCrowd",
	"Unit.": "AstarCrowd",
	"Order.": "AstarCrowd",
	"CROWD_": "AstarCrowd",
	"ORDER_": "AstarCrowd",
	"WRAP_": "AstarRules",
	"": "AstarGrid",
}
## A C name is a member's name or ends it, as `cells` ends `get_cells`, unless it is listed here.
const RENAMED = {
	"load": "AstarGrid.from_bytes",
	"save": "AstarGrid.save_to_bytes",
	"bounds": "AstarGrid.get_region",
	"closest_open": "AstarGrid.get_closest_open_cell",
	"crowd_create": "AstarGrid.create_crowd",
	"crowd_add": "AstarCrowd.add_unit",
	"crowd_remove": "AstarCrowd.remove_unit",
	"crowd_order": "AstarCrowd.send",
	"crowd_read": "AstarCrowd.get_positions",
	"crowd_save": "AstarCrowd.save_to_bytes",
	"crowd_load": "AstarCrowd.load_from_bytes",
	"field_create": "AstarGrid.create_field",
	"field_read": "AstarField.get_costs",
	"search_create": "AstarGrid.create_search",
	"Rules.moves": "AstarRules.diagonal_mode",
	"Rules.wrap": "AstarRules.wrap_x",
	"Order.range": "AstarCrowd.within",
	"UnitState.next": "AstarCrowd.get_next_cell",
	"OK": "AstarPath.STATUS_FOUND",
	"LIMIT_COST": "AstarQuery.max_cost",
	"IN_RANGE": "AstarQuery.range",
	"GOAL_LIST": "AstarQuery.to_any",
}
## Godot counts references, measures its arrays and pushes errors. The TileSet chooses the moves.
const NEEDLESS = (
	"(^|_)free$|^status_message$|^(ERROR|MOVES)_" + "|\\.(flags|reserved|offset|\\w+_count)$"
)


func test_scripts_can_reach_all_of_the_c_abi():
	var header = read_source("include/astar.h")
	var names = _matches("(?m)^(?!static|//)\\w.*?\\bastar_(\\w+)\\(", header)
	for found in RegEx.create_from_string("(?s)struct Astar(\\w+) \\{(.*?)\\n\\}").search_all(
		header
	):
		var fields = _matches("(?m)^ +\\w.*?(\\w+);$", found.get_string(2))
		if fields.pop_front() == "struct_size":
			names += fields.map(func(field): return found.get_string(1) + "." + field)
	names += _matches("(?m)^#define ASTAR_(\\w+) ", header)
	same(["slide", "Unit.team", "FLEE"].all(names.has), true)
	var needless = RegEx.create_from_string(NEEDLESS)
	same(names.filter(func(each): return not needless.search(each) and not _is_offered(each)), [])


func test_the_version_is_the_librarys():
	same([AstarGrid.get_version()], _matches('(?m)^version = "(.*)"', read_source("Cargo.toml")))


func _is_offered(c_name):
	if c_name in RENAMED:
		var parts = RENAMED[c_name].split(".")
		return parts[1].to_lower() in _members(parts[0])
	var prefix = OWNERS.keys().filter(func(each): return each == "" or c_name.begins_with(each))[0]
	var wanted = c_name.trim_prefix(prefix).get_slice(".", 1).to_lower()
	var members = _members(OWNERS[prefix])
	if c_name == c_name.to_upper():
		for other in ["AstarQuery", "AstarFieldQuery", "AstarPath", "AstarCrowd"]:
			members += _members(other)
	return members.any(func(member): return ("_" + member).ends_with("_" + wanted))


## The names of a class's constants, properties, methods and their arguments.
func _members(type):
	var members = ClassDB.class_get_property_list(type, true)
	for method in ClassDB.class_get_method_list(type, true):
		members.append(method)
		members.append_array(method.args)
	var names = members.map(func(member): return member.name)
	names += Array(ClassDB.class_get_integer_constant_list(type, true))
	return names.map(func(each): return each.to_lower())


func _matches(pattern, text):
	var all = RegEx.create_from_string(pattern).search_all(text)
	return all.map(func(found): return found.get_string(1))
