-- From the repository root: examples/lua/run examples/lua/test.lua
local ffi = require("ffi")
local astar = require("astar")(ffi.load("astar"))
local C, tests = astar.C, {}

local function p(x, y)
  return { x = x, y = y }
end

local function open(width, height)
  local cells = {}
  for index = 1, width * height do
    cells[index] = 1
  end
  return astar.new_grid({ width = width, height = height }, cells)
end

local function refused(expected, call, ...)
  local succeeded, message = pcall(call, ...)
  assert(not succeeded and message:find(expected, 1, true), message)
end

function tests.the_manuals_code_runs()
  local blocks = {}
  for block in assert(io.open("docs/lua.md")):read("*a"):gmatch("```lua\n(.-)```") do
    blocks[#blocks + 1] = block
  end
  assert(#blocks > 0)
  assert(loadstring(table.concat(blocks)))()
end

function tests.a_grid_is_baked_and_trimmed()
  local grid = open(32, 32)
  assert(not grid:is_baked() and grid:bake() and grid:is_baked() and grid:bake_progress() == 1)
  grid:find_path(p(0, 0), p(2, 0))
  local bytes = grid:memory_usage()
  grid:trim_memory()
  assert(grid:memory_usage() < bytes)
end

function tests.every_function_of_the_header_can_be_called()
  local count = 0
  for name in assert(io.open("include/astar.h")):read("*a"):gmatch("\n[Acv][%w ]+[ *](astar_[%w_]+)%(") do
    assert(type(C[name]) == "cdata", name)
    count = count + 1
  end
  assert(count > 40)
end

function tests.the_declarations_reach_ranges_routes_links_and_saves()
  local grid, query, info = open(5, 1), astar.sized("AstarQuery"), astar.sized("AstarPathInfo")
  local penalties = ffi.new("AstarPenalty[1]", { { p(1, 0), 7 } })
  query.flags, query.goal, query.range = C.ASTAR_IN_RANGE + C.ASTAR_COST_ONLY, p(4, 0), 2
  query.penalties, query.penalty_count, query.sight = penalties, 1, grid:handle()
  assert(C.astar_find_path(grid:handle(), query, nil, 0, info) == C.ASTAR_OK and info.cost == 2 + penalties[0].cost)

  local request, route = astar.sized("AstarRouteQuery"), ffi.new("AstarPosition[2]")
  request.start, request.goal, request.radius = p(0.5, 0.5), p(4.25, 0.5), 0.3
  assert(C.astar_find_route(grid:handle(), request, route, 2, info) == C.ASTAR_OK and route[1].x == 4.25)
  assert(C.astar_slide(grid:handle(), p(0.5, 0.5), p(2, 3), 0.5, route) == C.ASTAR_PARTIAL and route[0].y == 0.5)

  local save, count, loaded = ffi.new("uint8_t[999]"), ffi.new("size_t[1]"), ffi.new("AstarGrid *[1]")
  local links = ffi.new("AstarLink[1]")
  astar.check(C.astar_set_link(grid:handle(), p(3, 0), p(0, 0), 6))
  astar.check(C.astar_save(grid:handle(), save, 999, count))
  astar.check(C.astar_load(save, count[0], loaded))
  astar.check(C.astar_get_links(loaded[0], links, 1, count))
  C.astar_free(loaded[0])
  assert(links[0].from.x == 3 and links[0].cost == 6)
end

function tests.a_reused_list_grows_and_shrinks()
  local grid, path = open(5000, 1), {}
  assert(grid:find_path(p(0, 0), p(4999, 0), 0, path) == path and #path == 5000 and path[5000].x == 4999)
  assert(#grid:find_path(p(7, 0), p(9, 0), 0, path) == 3 and path[1].x == 7)
  local empty, cost = grid:find_path(p(0, 0), p(9, 0), C.ASTAR_COST_ONLY, path)
  assert(#empty == 0 and cost == 9)
end

function tests.cells_may_be_an_array_of_bytes()
  local area = { width = 2, height = 1 }
  local grid = astar.new_grid(area, ffi.new("uint8_t[?]", 2, 3))
  assert(select(2, grid:find_path(p(0, 0), p(1, 0))) == 3)
  refused("count does not match", grid.set_cells, grid, area, ffi.new("uint8_t[?]", 1))
  for _, other in ipairs({ ffi.new("int32_t[?]", 2), ffi.new("uint8_t *") }) do
    assert(not pcall(grid.set_cells, grid, area, other))
  end
end

function tests.cells_may_be_negative()
  local path, cost = astar.new_grid({ x = -2, y = -1, width = 2, height = 1 }, { 1, 7 }):find_path(p(-2, -1), p(-1, -1))
  assert(cost == 7 and path[2].x == -1 and path[2].y == -1)
end

function tests.misuse_is_an_error_and_changes_nothing()
  local grid = open(2, 1)
  refused("outside the grid", grid.find_path, grid, p(0, 0), p(2, 0))
  refused("whole number", grid.find_path, grid, p(0, 0), p(0.5, 0))
  refused("whole number", grid.find_path, grid, p(0, 0), p(2 ^ 32, 0))
  refused("whole number", grid.find_path, grid, p(0, 0), p(0 / 0, 0))
  refused("whole number", grid.find_path, grid, p(0, 0), { 1, 0 })
  refused("0 to 255", grid.set_cells, grid, { width = 2, height = 1 }, { 0, 256 })
  refused("count does not match", grid.set_cells, grid, { width = 2, height = 1 }, { 0 })
  refused("begins at index 1", grid.set_cells, grid, { width = 2, height = 1 }, { [0] = 0, 1, 1 })
  refused("not X", grid.set_cells, grid, { X = 1, y = 0, width = 1, height = 1 }, { 0 })
  refused("ASTAR_LIMIT_COST", grid.find_path, grid, p(0, 0), p(1, 0), C.ASTAR_LIMIT_COST)
  refused("ASTAR_IN_RANGE", grid.find_path, grid, p(0, 0), p(1, 0), C.ASTAR_IN_RANGE)
  refused("list of points", grid.find_path_to_any, grid, p(0, 0), p(1, 0))
  refused("without holes", grid.find_path_to_any, grid, p(0, 0), { [2] = p(1, 0) })
  assert(select(2, grid:find_path(p(0, 0), p(1, 0))) == 1)
end

function tests.moves_are_named_and_never_a_bare_number()
  local area, cells = { width = 2, height = 2 }, { 1, 1, 1, 1 }
  for _, bare in ipairs({ 4, 8, "8", true }) do
    refused("ASTAR_MOVES_4, _8", astar.new_grid, area, cells, bare)
  end
  refused("not nil", astar.new_grid, area, cells, astar.MOVES_8)
  refused("nothing after", astar.new_grid, area, cells, C.ASTAR_MOVES_8, { agent_size = 2 })
  for name, count in pairs({ ASTAR_MOVES_4 = 3, ASTAR_MOVES_8 = 2, ASTAR_MOVES_HEX_EVEN_ROWS = 2 }) do
    assert(#astar.new_grid(area, cells, C[name]):find_path(p(0, 0), p(1, 1)) == count, name)
  end
  local rules = astar.sized("AstarRules")
  rules.moves = C.ASTAR_MOVES_8
  assert(rules.moves == 1 and rules.moves == C.ASTAR_MOVES_8)
end

function tests.an_empty_list_finds_no_path_and_goals_off_the_map_are_left_out()
  local grid = open(3, 1)
  for _, none in ipairs({ {}, { p(3, 0) } }) do
    local path, _, status = grid:find_path_to_any(p(2, 0), none)
    assert(path == nil and status == C.ASTAR_NO_PATH)
  end
  local _, cost, _, index = grid:find_path_to_any(p(2, 0), { p(3, 0), p(0, 0), p(1, 0) })
  assert(cost == 1 and index == 3)
  assert(select(2, grid:find_path(p(2, 0), p(0, 0))) == 2)
end

function tests.a_freed_grid_refuses_calls_and_is_freed_once()
  local grid = open(2, 1)
  grid:free()
  grid:free()
  collectgarbage()
  refused("was freed", grid.find_path, grid, p(0, 0), p(1, 0))
  refused("was freed", grid.bake, grid)
end

function tests.the_collector_frees_a_forgotten_grid()
  local freed = 0
  local counting = setmetatable({}, { __index = C })
  function counting.astar_free(handle)
    freed = freed + 1
    C.astar_free(handle)
  end
  require("astar")(counting).new_grid({ width = 1, height = 1 }, { 1 })
  collectgarbage()
  collectgarbage()
  assert(freed == 1)
end

function tests.a_query_into_a_reused_list_makes_no_garbage()
  local grid, path, start, goal = open(32, 32), {}, p(0, 0), p(31, 31)
  local function bytes_a_query()
    local before = collectgarbage("count")
    for _ = 1, 10000 do
      grid:find_path(start, goal, 0, path)
    end
    return (collectgarbage("count") - before) * 1024 / 10000
  end
  collectgarbage("stop")
  bytes_a_query()
  local compiled = bytes_a_query()
  jit.off() -- as on iOS
  jit.flush()
  local interpreted = bytes_a_query()
  jit.on()
  collectgarbage("restart")
  assert(compiled < 4 and interpreted < 4, compiled .. " and " .. interpreted)
end

function tests.ten_thousand_units_are_read_with_no_garbage()
  local out, ids, unit = ffi.new("AstarCrowd *[1]"), ffi.new("uint32_t[10000]"), astar.sized("AstarUnit")
  local grid = open(100, 100)
  astar.check(C.astar_crowd_create(grid:handle(), nil, out))
  grid:free()
  local crowd = ffi.gc(out[0], C.astar_crowd_free)
  for index = 0, 9999 do
    unit.position = { index % 100 + 0.5, math.floor(index / 100) + 0.5 }
    astar.check(C.astar_crowd_add(crowd, unit, ids + index))
  end
  local states = ffi.new("AstarUnitState[10000]", astar.sized("AstarUnitState"))
  local read, size = C.astar_crowd_read, ffi.sizeof("AstarUnitState")
  collectgarbage("stop")
  local before = collectgarbage("count")
  local status = read(crowd, ids, 10000, states, size)
  local garbage = collectgarbage("count") - before
  collectgarbage("restart")
  assert(status == C.ASTAR_OK and garbage == 0 and states[9999].position.y == 99.5)
end

for name, test in pairs(tests) do
  test()
  print("passed: " .. name)
end
