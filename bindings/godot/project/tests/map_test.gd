extends "suite.gd"
## Edges, wrap, floors, resizing and saves.

## What a save holds of square tiles of 32 by 20, over the region (0, 0, 2, 1).
const TILES_OF_VERSION_1 = (
	"4153544152474454010000000000000000000000000000002000000014000000"
	+ "00000000000000000200000001000000872ca0e2"
)


func test_diagonal_cost_wrap_and_floors():
	var rogue = grid_of("../..", {diagonal_mode = EIGHT, diagonal_cost = 1})
	same(rogue.find_path(query(v(0, 0), v(1, 1))).cost, 1.0)
	var world = grid_of("..../..../..../....", {wrap_x = true})
	same(world.share(null).find_path(query(v(0, 0), v(3, 3))).cost, 4.0)
	same(grid_of("./././.", {wrap_y = true}).get_id_path(v(0, 0), v(0, 3)), [v(0, 0), v(0, 3)])
	var house = grid_of("../..", {floor_height = 1})
	same(house.is_reachable(v(0, 0), v(0, 1)), false)
	house.set_link(v(1, 0), v(1, 1), 1)
	same(house.find_path(query(v(0, 0), v(0, 1))).cost, 3.0)
	refused(rogue.share(rules({diagonal_mode = EIGHT, diagonal_cost = 3})), null, "invalid")


func test_edges_and_links_are_read_back():
	var grid = grid_of("...")
	same([grid.set_edge(v(0, 0), v(1, 0), 4), grid.get_edge(v(0, 0), v(1, 0))], [OK, 4])
	same([grid.find_path(query(v(0, 0), v(1, 0))).cost, grid.get_edge(v(1, 0), v(0, 0))], [5.0, 0])
	var cart = grid.share(rules({edge_costs = {4: AstarGrid.EDGE_CLOSED}}))
	same(cart.is_reachable(v(0, 0), v(1, 0)), false)
	refused(grid.set_edge(v(0, 0), v(2, 0), 1), ERR_INVALID_PARAMETER, "invalid")
	grid.set_link(v(0, 0), v(2, 0), 7)
	grid.set_edge(v(0, 0), v(2, 0), 1)
	same(grid.get_links(), [{"from": v(0, 0), "to": v(2, 0), "cost": 7, "edge": 1}])


func test_a_resize_reaches_all_that_shares_the_map():
	var grid = grid_of("..")
	var other = grid.share(null)
	var field = other.create_field(AstarFieldQuery.toward([v(0, 0)]))
	var search = other.create_search(query(v(0, 0), v(1, 0)))
	var crowd = other.create_crowd()
	same([grid.resize(Rect2i(-1, 0, 3, 1)), other.get_region()], [OK, Rect2i(-1, 0, 3, 1)])
	same(other.get_cells(other.get_region()), PackedByteArray([0, 1, 1]))
	other.set_cell(v(-1, 0), 1)
	refused(field.get_cost(v(-1, 0)), INF, "is not in")
	field.update(AstarFieldQuery.toward([v(-1, 0)]))
	search.restart(query(v(1, 0), v(-1, 0)))
	same([field.get_cost(v(-1, 0)), search.step(9)], [0.0, AstarPath.STATUS_FOUND])
	same(crowd.get_cell(crowd.add_unit(Vector2(-1, 0))), v(-1, 0))
	refused(grid.resize(Rect2i()), ERR_INVALID_PARAMETER, "is empty")
	same([grid.resize(Rect2i(0, 0, 1, 1)), other.is_in_bounds(v(1, 0))], [OK, false])


func test_every_layout_reads_back_grows_and_is_saved():
	for layer in every_layout():
		var grid = AstarGrid.from_tile_map_layer(layer)
		var exits = PackedByteArray(range(3, 256, 32))
		var row = Rect2i(REGION.position, v(8, 1))
		grid.set_exits(row, exits)
		grid.set_link(v(-2, 1), v(3, -1), 2)
		same(grid.resize(REGION.grow(2)), OK)
		var copy = AstarGrid.from_bytes(grid.save_to_bytes())
		same([copy.get_region(), copy.get_exits(row)], [REGION.grow(2), exits], layer.name)
		same([copy.get_links()[0].to, copy.get_cell(REGION.end)], [v(3, -1), 0], layer.name)
		same(copy.get_point_position(v(3, -1)), layer.map_to_local(v(3, -1)), layer.name)
		same(sorted(copy.get_steps(v(1, 0)).keys()), sorted(layer.get_surrounding_cells(v(1, 0))))
		same(copy.get_visible_cells(v(4, 2), 9).all(copy.is_in_bounds), true, layer.name)


func test_what_a_padded_layout_cannot_do():
	var layer = layer_of(TileSet.TILE_SHAPE_HEXAGON, TileSet.TILE_LAYOUT_STAIRS_RIGHT)
	var grid = AstarGrid.from_tile_map_layer(layer)
	refused(grid.resize(REGION.grow(-1)), ERR_UNAVAILABLE, "only grow")
	refused(AstarGrid.from_tile_map_layer(layer, "", "", rules({wrap_x = true})), null, "wrap")


func test_a_grid_is_a_resource():
	var layer = layer_of(TileSet.TILE_SHAPE_ISOMETRIC, TileSet.TILE_LAYOUT_DIAMOND_DOWN)
	var grid = AstarGrid.from_tile_map_layer(layer, "", "", rules({diagonal_mode = EIGHT}))
	grid.set_cell(v(1, 1), 0)
	var folder = DirAccess.create_temp("astar")
	for file in ["level.tres", "level.res"]:
		var path = folder.get_current_dir().path_join(file)
		same(ResourceSaver.save(grid, path), OK)
		var loaded: AstarGrid = load(path)
		same(loaded.get_point_path(v(0, 0), v(3, 2)), grid.get_point_path(v(0, 0), v(3, 2)))
		same([loaded == grid, loaded.save_to_bytes()], [false, grid.save_to_bytes()])
	var holder = GDScript.new()
	holder.source_code = "extends Node\n@export var grid: AstarGrid"
	holder.reload()
	var node = with(holder.new(), {grid = grid})
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	var scene_path = folder.get_current_dir().path_join("level.tscn")
	ResourceSaver.save(scene, scene_path)
	add_child(load(scene_path).instantiate())
	same(get_child(-1).grid.save_to_bytes(), grid.save_to_bytes())
	var copy = grid.duplicate()
	copy.set_cell(v(0, 0), 7)
	same([copy.get_cell(v(1, 1)), grid.get_cell(v(0, 0))], [0, 1])


func test_a_spoiled_save_is_refused():
	var grid = AstarGrid.from_tile_map_layer(layer_of())
	var bytes = grid.save_to_bytes()
	for index in 80:
		var spoiled = bytes.duplicate()
		spoiled[index] ^= 2
		refused(AstarGrid.from_bytes(spoiled), null, "save")
		refused(AstarGrid.from_bytes(bytes.slice(0, index)), null, "cut short")
	grid.data = bytes.slice(1)
	refused(grid.save_to_bytes(), bytes, "not a save")


func test_saves_of_the_first_version_load():
	var plain = grid_of("2.").save_to_bytes()
	same(plain.slice(0, 8).get_string_from_ascii(), "ASTARMAP")
	var tiled = AstarGrid.from_bytes(TILES_OF_VERSION_1.hex_decode() + plain)
	same([tiled.get_cell(v(0, 0)), tiled.get_point_position(v(1, 0))], [2, Vector2(48, 10)])
