-- Times the pair of queries that every binding is timed on: the best mean of five rounds.
local astar = require("astar")(require("ffi").load("astar"))

local function microseconds(side, goal)
  local cells = {}
  for y = 0, side - 1 do
    for x = 0, side - 1 do
      cells[#cells + 1] = (x % 8 == 4 and (y + 5 * math.floor(x / 8)) % 16 < 12) and 0 or 1
    end
  end
  local grid = astar.new_grid({ width = side, height = side }, cells, astar.C.ASTAR_MOVES_8)
  local start, path = { x = 1, y = 1 }, {}
  local function seconds(count)
    local begun = os.clock()
    for _ = 1, count do
      local found = grid:find_path(start, goal, 0, path)
      assert(found)
    end
    return os.clock() - begun
  end
  local count, best = 1, math.huge
  while seconds(count) < 0.02 do
    count = count * 2
  end
  for _ = 1, 5 do
    best = math.min(best, seconds(count) / count * 1e6)
  end
  return best
end

print(("short: %.3f µs"):format(microseconds(32, { x = 10, y = 6 })))
print(("long: %.3f µs"):format(microseconds(512, { x = 510, y = 500 })))
