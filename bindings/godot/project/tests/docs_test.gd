extends "suite.gd"
## The manual says what the extension does.


func test_the_manuals_code_runs_and_prints_what_it_says():
	var body = ""
	for block in RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(_manual()):
		body += block.get_string(1)
	var printed = RegEx.create_from_string("(?m)^print\\((.*)\\)  # (.*)$")
	body = printed.sub(body, 'same(str($1), "$2")', true)
	var script = GDScript.new()
	script.source_code = (
		'@warning_ignore_start("untyped_declaration")\nextends "res://tests/suite.gd"\nfunc run():\n'
		+ (body + "return true").indent("\t")
	)
	same(script.reload(), OK)
	var demo = load("res://demo/towers.tscn").instantiate()
	demo.get_node("Crowd").free()
	demo.set_script(script)
	add_child(demo)
	same(await demo.run(), true)
	same(demo.checks, _manual().count("\nprint("))


func test_the_manual_maps_all_of_astar_grid_2d():
	var table = _manual().get_slice("## Coming from", 1)
	var properties = ClassDB.class_get_property_list("AStarGrid2D", true).map(_name)
	var names = ClassDB.class_get_method_list("AStarGrid2D", true).map(_name)
	for property in properties:
		names.erase(str(ClassDB.class_get_property_getter("AStarGrid2D", property)))
		names.erase(str(ClassDB.class_get_property_setter("AStarGrid2D", property)))
	for each in names + properties:
		same(table.contains("`%s`" % each), true, each)


func _name(member):
	return member.name


func _manual():
	return read_source("docs/godot.md")
