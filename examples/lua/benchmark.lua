-- Times each call on a small and a large map, in the rows of benches/calls.c: by a method if there is one, else by C.
local ffi = require("ffi")
local astar = require("astar")(ffi.load("astar"))
local C, ok, sized, new = astar.C, astar.check, astar.sized, ffi.new
local ROOM, SAVE, RADIUS = 512 * 512, 2 ^ 24, 0.25
local points, bytes, count = new("AstarPoint[?]", ROOM), new("uint8_t[?]", SAVE), new("size_t[1]")
local yes, position, info = new("int32_t[1]"), new("AstarPosition"), sized("AstarPathInfo")

-- The best mean of five rounds.
local function time(name, call)
  local function seconds(calls)
    local begun = os.clock()
    for _ = 1, calls do
      call()
    end
    return os.clock() - begun
  end
  jit.flush() -- or the loop would stay compiled for the call before
  local calls, best = 1, math.huge
  while seconds(calls) < 0.005 do
    calls = calls * 2
  end
  for _ = 1, 5 do
    best = math.min(best, seconds(calls) / calls * 1e6)
  end
  print(("%-24s%12.3f"):format(name, best))
end

local function time_queries(s, g)
  local path, cells, route = {}, new("AstarPoint[?]", ROOM), new("AstarPosition[?]", ROOM)
  local start, goal, steps = { x = 1, y = 1 }, { x = s.goal.x, y = s.goal.y }, new("AstarStep[8]")
  local rich, request, bends = new("AstarQuery", s.query), sized("AstarRouteQuery"), sized("AstarPathInfo")
  local batch, infos = new("AstarQuery[10]", s.query), new("AstarPathInfo[10]", info)
  s.blocked, s.penalties = new("AstarPoint[1]"), new("AstarPenalty[1]", { { { 0, 1 }, 9 } })
  rich.blocked, rich.blocked_count, rich.penalties, rich.penalty_count = s.blocked, 1, s.penalties, 1
  request.start, request.goal, request.radius = s.from, s.to, RADIUS
  local query_size, info_size = ffi.sizeof(rich), ffi.sizeof(info)
  time("find_path, options", function() ok(C.astar_find_path(g, rich, cells, ROOM, info)) end)
  time("find_path", function() s.grid:find_path(start, goal, 0, path) end)
  time("find_paths", function() ok(C.astar_find_paths(g, batch, query_size, 10, points, ROOM, infos, info_size)) end)
  time("is_reachable", function() ok(C.astar_is_reachable(g, s.start, s.goal, yes)) end)
  time("line_of_sight", function() ok(C.astar_line_of_sight(g, s.start, s.goal, yes)) end)
  time("can_see", function() ok(C.astar_can_see(g, s.start, s.goal, yes)) end)
  time("visible_cells", function() ok(C.astar_visible_cells(g, s.start, s.side / 4, points, ROOM, count)) end)
  time("closest_open", function() ok(C.astar_closest_open(g, s.goal, points)) end)
  time("steps", function() ok(C.astar_steps(g, s.start, steps, 8, count)) end)
  time("check_path", function() ok(C.astar_check_path(g, cells, info.point_count, 0, count)) end)
  time("would_block", function() ok(C.astar_would_block(g, cells + 4, 1, s.start, 1, s.goal, yes)) end)
  time("choke_points", function() ok(C.astar_choke_points(g, s.start, 1, s.goal, points, ROOM, count)) end)
  time("find_route", function() ok(C.astar_find_route(g, request, route, ROOM, bends)) end)
  time("check_route", function() ok(C.astar_check_route(g, route, bends.point_count, RADIUS, count)) end)
  time("closest_position", function() ok(C.astar_closest_position(g, s.ahead, RADIUS, position)) end)
  time("advance", function() ok(C.astar_advance(g, s.from, s.ahead, RADIUS, position)) end)
  time("slide", function() ok(C.astar_slide(g, s.from, s.ahead, RADIUS, position)) end)
end

local function time_fields_and_searches(s, g)
  local sources, costs, nodes = sized("AstarFieldQuery"), new("double[?]", ROOM), new("AstarSearchNode[?]", ROOM)
  local field, search = new("AstarField *[1]"), new("AstarSearch *[1]")
  sources.sources, sources.source_count = s.goal, 1
  time("field_create", function() ok(C.astar_field_create(g, sources, field)) C.astar_field_free(field[0]) end)
  ok(C.astar_field_create(g, sources, field))
  field = field[0]
  time("field_update, unchanged", function() ok(C.astar_field_update(field, sources)) end)
  time("field_is_stale", function() ok(C.astar_field_is_stale(field, yes)) end)
  time("field_cost", function() ok(C.astar_field_cost(field, s.start, costs)) end)
  time("field_next", function() ok(C.astar_field_next(field, s.start, points)) end)
  time("field_next_position", function() ok(C.astar_field_next_position(field, s.from, RADIUS, position)) end)
  time("field_read", function() ok(C.astar_field_read(field, s.area, costs, nil, #s.cells)) end)
  time("field_cells", function() ok(C.astar_field_cells(field, points, ROOM, count)) end)
  C.astar_field_free(field)
  time("search_create", function() ok(C.astar_search_create(g, s.query, search)) C.astar_search_free(search[0]) end)
  ok(C.astar_search_create(g, s.query, search))
  search = search[0]
  time("search_restart, step", function()
    ok(C.astar_search_restart(search, s.query))
    ok(C.astar_search_step(search, ROOM))
  end)
  time("search_path", function() ok(C.astar_search_path(search, points, ROOM, info)) end)
  time("search_open", function() ok(C.astar_search_open(search, nodes, ROOM, count)) end)
  time("search_closed", function() ok(C.astar_search_closed(search, nodes, ROOM, count)) end)
  C.astar_search_free(search)
end

local function time_crowds(s, g)
  local crowd, unit, stop, id = new("AstarCrowd *[1]"), sized("AstarUnit"), sized("AstarOrder"), new("uint32_t[1]")
  local ids, near = new("uint32_t[?]", s.units), new("uint32_t[?]", s.units)
  local states, size = new("AstarUnitState[?]", s.units, sized("AstarUnitState")), ffi.sizeof("AstarUnitState")
  time("crowd_create, add_kind", function()
    ok(C.astar_crowd_create(g, nil, crowd))
    ok(C.astar_crowd_add_kind(crowd[0], g, id))
    C.astar_crowd_free(crowd[0])
  end)
  ok(C.astar_crowd_create(g, nil, crowd))
  crowd = crowd[0]
  for index = 0, s.units - 1 do
    unit.position = { 2 * index % s.side + 1.5, math.floor(2 * index / s.side) + 2.5 }
    ok(C.astar_crowd_add(crowd, unit, ids + index))
  end
  unit.position, stop.flags = s.to, C.ASTAR_ORDER_STOP
  time("crowd_step, at rest", function() ok(C.astar_crowd_step(crowd)) end)
  time("crowd_read, one", function() ok(C.astar_crowd_read(crowd, ids, 1, states, size)) end)
  time("crowd_read", function() ok(C.astar_crowd_read(crowd, ids, s.units, states, size)) end)
  time("crowd_near", function() ok(C.astar_crowd_near(crowd, s.from, 8, near, s.units, count)) end)
  time("crowd_save", function() ok(C.astar_crowd_save(crowd, bytes, SAVE, count)) end)
  time("crowd_load", function() ok(C.astar_crowd_load(crowd, bytes, count[0])) end)
  time("crowd_order", function() ok(C.astar_crowd_order(crowd, ids, s.units, stop)) end)
  time("crowd_place", function() ok(C.astar_crowd_place(crowd, ids[0], s.from)) end)
  time("crowd_set_speed", function() ok(C.astar_crowd_set_speed(crowd, ids[0], 0.5)) end)
  time("crowd_add, remove", function()
    ok(C.astar_crowd_add(crowd, unit, id))
    ok(C.astar_crowd_remove(crowd, id[0]))
  end)
  C.astar_crowd_free(crowd)
end

local function time_maps(s, g)
  local grid, other, link, rect = s.grid, new("AstarGrid *[1]"), new("AstarLink"), new("AstarRect")
  local whole, one = { width = s.side, height = s.side }, { x = 2, y = 2, width = 1, height = 1 }
  local wall, floor, values = { 0 }, { 1 }, new("uint8_t[?]", #s.cells, s.cells)
  local cell, wider = new("AstarRect", one), new("AstarRect", 0, 0, s.side + 1, s.side)
  local beside, exits = new("AstarPoint", 1, 2), new("uint8_t[1]", C.ASTAR_EXIT_ALL)
  time("create", function() astar.new_grid(whole, values, C.ASTAR_MOVES_8):free() end)
  time("share", function() ok(C.astar_share(g, nil, other)) C.astar_free(other[0]) end)
  time("save", function() ok(C.astar_save(g, bytes, SAVE, count)) end)
  time("load", function() ok(C.astar_load(bytes, count[0], other)) C.astar_free(other[0]) end)
  time("bounds", function() ok(C.astar_bounds(g, rect)) end)
  time("get_cells, one", function() ok(C.astar_get_cells(g, cell, bytes, 1)) end)
  time("get_cells", function() ok(C.astar_get_cells(g, s.area, bytes, #s.cells)) end)
  time("get_exits", function() ok(C.astar_get_exits(g, s.area, bytes, #s.cells)) end)
  time("set_cells, unchanged", function() grid:set_cells(whole, values) end)
  time("set_cells, of a table", function() grid:set_cells(whole, s.cells) end)
  time("set_cells, one twice", function() grid:set_cells(one, wall) grid:set_cells(one, floor) end)
  time("set_exits, one", function() ok(C.astar_set_exits(g, cell, exits, 1)) end)
  time("set_edge", function() ok(C.astar_set_edge(g, s.start, beside, 0)) end)
  time("get_edge", function() ok(C.astar_get_edge(g, s.start, beside, bytes)) end)
  time("remove_link, set_link", function()
    ok(C.astar_remove_link(g, s.start, s.goal))
    ok(C.astar_set_link(g, s.start, s.goal, 9))
  end)
  time("get_links", function() ok(C.astar_get_links(g, link, 1, count)) end)
  time("memory_usage", function() grid:memory_usage() end)
  time("trim_memory", function() grid:trim_memory() end)
  time("is_baked", function() grid:is_baked() end)
  time("bake_progress", function() grid:bake_progress() end)
  time("resize, twice", function() ok(C.astar_resize(g, wider)) ok(C.astar_resize(g, s.area)) end)
  time("create, bake", function()
    local baked = astar.new_grid(whole, values, C.ASTAR_MOVES_8)
    baked:bake()
    baked:free()
  end)
end

local function time_all(side, x, y, units)
  local s = { side = side, units = units, cells = {}, area = new("AstarRect", 0, 0, side, side) }
  for row = 0, side - 1 do
    for column = 0, side - 1 do
      s.cells[#s.cells + 1] = (column % 8 == 4 and (row + 5 * math.floor(column / 8)) % 16 < 12) and 0 or 1
    end
  end
  s.grid = astar.new_grid({ width = side, height = side }, s.cells, C.ASTAR_MOVES_8)
  s.start, s.goal, s.query = new("AstarPoint", 1, 1), new("AstarPoint", x, y), sized("AstarQuery")
  s.from, s.to = new("AstarPosition", 1.5, 1.5), new("AstarPosition", x + 0.5, y + 0.5)
  s.ahead, s.query.start, s.query.goal = new("AstarPosition", 4.5, 2.5), s.start, s.goal
  print(("microseconds on %d x %d, with %d units"):format(side, side, units))
  for _, part in ipairs({ time_queries, time_fields_and_searches, time_crowds, time_maps }) do
    part(s, s.grid:handle())
  end
  s.grid:free()
end

time_all(32, 10, 6, 10)
time_all(512, 510, 500, 10000)
