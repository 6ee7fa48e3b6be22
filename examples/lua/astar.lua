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

local function area_and_bytes(area, cells)
  local count = #cells
  local bytes = ffi.new("uint8_t[?]", count)
  for index = 1, count do
    bytes[index - 1] = whole(cells[index], 0, 255)
  end
  return ffi.new("AstarRect", int(area.x or 0), int(area.y or 0), int(area.width), int(area.height)), bytes, count
end

return function(C)
  local Grid = {}
  Grid.__index = Grid

  -- A Lua state has one thread, so all queries can share these.
  -- Without the JIT, each look at a nested struct makes garbage, so those are looked up once or read as numbers.
  local query, info = sized("AstarQuery"), sized("AstarPathInfo")
  local from, to = query.start, query.goal
  local capacity, points, numbers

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
  local function new_grid(bounds, cells, moves)
    local rules, handle = sized("AstarRules"), ffi.new("AstarGrid *[1]")
    rules.moves = int(moves or C.ASTAR_MOVES_4)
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

  -- Returns a list of points, its cost and the status; or nil, the reason and the status.
  -- If `path` is given, it and its points are filled in place of new tables.
  function Grid:find_path(start, goal, flags, path)
    from.x, from.y, to.x, to.y = int(start.x), int(start.y), int(goal.x), int(goal.y)
    query.flags = whole(flags or 0, 0, 2 ^ 32 - 1)
    local status = C.astar_find_path(self:handle(), query, points, capacity, info)
    if status == C.ASTAR_ERROR_BUFFER_TOO_SMALL then
      make_room(2 * info.point_count)
      return self:find_path(start, goal, flags, path)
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

  -- Makes queries faster until the next edit. It can take seconds.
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

  return { C = C, check = check, sized = sized, new_grid = new_grid }
end
