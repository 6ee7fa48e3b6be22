extends SceneTree
## Runs every test_ method of every *_test.gd beside this file.
## An engine or script error that a test did not expect fails it.

const Suite := preload("suite.gd")


func _initialize():
	var errors := Suite.Errors.new()
	OS.add_logger(errors)
	await process_frame
	var ran := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		if not script.can_instantiate():
			failed += 1
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				var suite: Suite = script.new()
				suite.errors = errors
				root.add_child(suite)
				await suite.call(method.name)
				var passed := suite.checks > 0
				suite.free()
				passed = errors.take().is_empty() and passed
				print("ok   " if passed else "FAIL ", file, " ", method.name)
				ran += 1
				failed += int(not passed)
	print("%d tests, %d failed" % [ran, failed])
	OS.remove_logger(errors)
	quit(0 if ran > 0 and failed == 0 else 1)
