-- Paths for LuaJIT. The module is a function of the native library:
--
--     local astar = require("astar")(require("ffi").load("astar"))
--
-- A point is a table with x and y, such as cc.p makes.
local ffi = require("ffi")
require("astar_abi")

-- The FFI would round or wrap a number in silence.
local function whole(number, least, most)
  if type(number) ~= "number" or number % 1 ~= 0 or number < least or number > most then
    error(("expected a whole number from %.0f to %.0f, got %s"):format(least, most, tostring(number)), 0)
  end
  return number
end

local function int(number)
  return whole(number, -2 ^ 31, 2 ^ 31 - 1)
end

local function sized(name)
  return ffi.new(name, { struct_size = ffi.sizeof(name) })
end

local Bytes = ffi.typeof("uint8_t[?]")

local IS_BYTE = {}
for value = 0, 255 do
  IS_BYTE[value] = true
end

local function to_bytes(cells)
  if ffi.istype(Bytes, cells) then
    return cells, ffi.sizeof(cells)
  end
  local count = #cells
  if cells[0] ~= nil then
    error("a table of cells begins at index 1", 0)
  end
  -- The loop calls nothing and leaves the copying to the FFI, so it is quick without the JIT too.
  for index = 1, count do
    if not IS_BYTE[cells[index]] then
      whole(cells[index], 0, 255)
    end
  end
  return Bytes(count, cells), count
end

local AREA_FIELDS = { x = true, y = true, width = true, height = true }

local function area_and_bytes(area, cells)
  -- A misspelt x or y would count as 0.
  if not (area.x and area.y) then
    for key in pairs(area) do
      if not AREA_FIELDS[key] then
        error("an area has x, y, width and height, not " .. tostring(key), 0)
      end
    end
  end
  return ffi.new("AstarRect", int(area.x or 0), int(area.y or 0), int(area.width), int(area.height)), to_bytes(cells)
end

-- The library with its move rules boxed, so that they differ from a bare 4 or 8. The FFI takes them as numbers.
local function with_boxed_moves(C)
  return setmetatable({}, {
    __index = function(known, name)
      known[name] = name:find("^ASTAR_MOVES_") and ffi.new("int32_t", C[name]) or C[name]
      return known[name]
    end,
  })
end

local function move_rule(moves, ...)
  if not ffi.istype("int32_t", moves) then
    error("moves must be astar.C.ASTAR_MOVES_4, _8, _8_CUT_CORNERS, _8_SQUEEZE, _HEX_* or _STAGGERED_*, not "
      .. tostring(moves), 0)
  elseif select("#", ...) > 0 then
    error("new_grid takes nothing after the moves", 0)
  end
  return moves
end

return function(C)
  local Grid = {}
  Grid.__index = Grid

  -- A Lua state has one thread, so all queries can share these.
  -- Without the JIT, each look at a nested struct makes garbage, so those are looked up once or read as numbers.
  local query, info = sized("AstarQuery"), sized("AstarPathInfo")
  local from, to = query.start, query.goal
  local capacity, points, numbers
  local goal_capacity, goal_points = 0, nil

  local function make_room(count)
    points = ffi.new("AstarPoint[?]", count)
    capacity, numbers = count, ffi.cast("int32_t *", points)
  end
  make_room(1024)

  local function message(status)
    return ffi.string(C.astar_status_message(status))
  end

  local function check(status)
    if status < 0 then
      error(message(status), 0)
    end
    return status
  end

  local function free(handle)
    C.astar_free(handle)
  end

  -- `cells` lists `bounds` row by row: 0 is a wall, any other value is the cost of entering.
  -- It is a table, or an array from ffi.new("uint8_t[?]", count), which needs no conversion.
  -- A third argument picks the moves.
  local function new_grid(bounds, cells, ...)
    local rules, handle = sized("AstarRules"), ffi.new("AstarGrid *[1]")
    -- A nil that was passed is most likely a misspelt name.
    rules.moves = select("#", ...) == 0 and C.ASTAR_MOVES_4 or move_rule(...)
    local area, bytes, count = area_and_bytes(bounds, cells)
    check(C.astar_create(area, bytes, count, rules, handle))
    return setmetatable({ _handle = ffi.gc(handle[0], free) }, Grid)
  end

  -- The pointer for any other call of astar.h. It is valid while the grid is alive.
  function Grid:handle()
    return self._handle or error("the grid was freed", 0)
  end

  -- Frees the grid now, rather than when it is collected.
  function Grid:free()
    if self._handle then
      free(ffi.gc(self._handle, nil))
      self._handle = nil
    end
  end

  function Grid:set_cells(area, cells)
    local rect, bytes, count = area_and_bytes(area, cells)
    check(C.astar_set_cells(self:handle(), rect, bytes, count))
  end

  local function path_flags(flags)
    flags = whole(flags or 0, 0, 2 ^ 32 - 1)
    if bit.band(flags, C.ASTAR_LIMIT_COST + C.ASTAR_IN_RANGE + C.ASTAR_GOAL_LIST) ~= 0 then
      error("ASTAR_LIMIT_COST, ASTAR_IN_RANGE and ASTAR_GOAL_LIST need fields that this call does not take", 0)
    end
    return flags
  end

  local function answer(grid, path)
    local status = C.astar_find_path(grid:handle(), query, points, capacity, info)
    if status == C.ASTAR_ERROR_BUFFER_TOO_SMALL then
      make_room(2 * info.point_count)
      return answer(grid, path)
    end
    check(status)
    path = path or {}
    local count = bit.band(query.flags, C.ASTAR_COST_ONLY) == 0 and info.point_count or 0
    for index = 1, count do
      local point = path[index] or { x = 0, y = 0 }
      point.x, point.y, path[index] = numbers[2 * index - 2], numbers[2 * index - 1], point
    end
    for index = #path, count + 1, -1 do
      path[index] = nil
    end
    if info.point_count == 0 then
      return nil, message(status), status
    end
    return path, info.cost, status
  end

  -- Returns a list of points, its cost and the status; or nil, the reason and the status.
  -- If `path` is given, it and its points are filled in place of new tables.
  function Grid:find_path(start, goal, flags, path)
    from.x, from.y, to.x, to.y = int(start.x), int(start.y), int(goal.x), int(goal.y)
    query.flags, query.goal_count = path_flags(flags), 0
    return answer(self, path)
  end

  -- Like find_path, to the cheapest of a list of goals. With a path, a fourth result is that goal's index.
  function Grid:find_path_to_any(start, goals, flags, path)
    local count = 0
    for _ in pairs(goals) do
      count = count + 1
    end
    if count > goal_capacity then
      goal_capacity, goal_points = 2 * count, ffi.new("AstarPoint[?]", 2 * count)
    end
    for index = 1, count do
      local goal = goals[index] or error("goals must be a list of points, without holes", 0)
      goal_points[index - 1].x, goal_points[index - 1].y = int(goal.x), int(goal.y)
    end
    from.x, from.y = int(start.x), int(start.y)
    query.flags, query.goals, query.goal_count = path_flags(flags) + C.ASTAR_GOAL_LIST, goal_points, count
    local found, cost, status = answer(self, path)
    return found, cost, status, found and info.goal_index + 1
  end

  -- Makes queries faster, also after later edits, and never changes a path. It can take seconds.
  function Grid:bake(memory_limit)
    local options = sized("AstarBakeOptions")
    options.memory_limit = whole(memory_limit or 0, 0, 2 ^ 53)
    return check(C.astar_bake(self:handle(), options)) == C.ASTAR_OK
  end

  local function read(grid, call, array_type)
    local out = ffi.new(array_type)
    check(call(grid:handle(), out))
    return tonumber(out[0])
  end

  function Grid:is_baked()
    return read(self, C.astar_is_baked, "int32_t[1]") == 1
  end

  function Grid:bake_progress()
    return read(self, C.astar_bake_progress, "float[1]")
  end

  function Grid:memory_usage()
    return read(self, C.astar_memory_usage, "size_t[1]")
  end

  function Grid:trim_memory()
    check(C.astar_trim_memory(self:handle()))
  end

  return { C = with_boxed_moves(C), check = check, sized = sized, new_grid = new_grid }
end
