// astar: exact, deterministic grid pathfinding for game engines. MIT OR Apache-2.0.
// Generated from src/ffi by `make header`.
//
//     AstarGrid *grid;
//     astar_create(&bounds, cells, cell_count, NULL, &grid);  // A cell of 0 is a wall; any other value is a cost.
//     AstarQuery query = astar_query(start, goal);
//     AstarPathInfo info = astar_path_info();
//     if (astar_find_path(grid, &query, points, capacity, &info) == ASTAR_OK) walk(points, info.point_count);
//     astar_free(grid);
//
// docs/rules.md explains the words: blocked, exit, edge, link, field and bake.
//
// What holds for every call:
// - Paths are shortest. The same cells, rules and query give the same path on every platform, whatever came before.
// - A bad value or a failed allocation gives a negative status and leaves the grid as it was.
// - A pointer is NULL or valid for the call, and an output overlaps no other argument. Inputs are copied.
// - Any thread may make any call. Queries run in parallel; an edit waits for those that are running.
// - Handles may be freed in any order, but not while a call is using them.
// - The library starts no threads and keeps no global state. A repeated query allocates nothing.
// - A struct with a struct_size may grow at its end, and zero in a field means the default. The library touches only
//   struct_size bytes, so a program built with an older header keeps working.

#ifndef ASTAR_H
#define ASTAR_H

#include <stddef.h>
#include <stdint.h>

// Square cells, no diagonal steps. The default.
#define ASTAR_MOVES_4 0

// Square cells; a diagonal step needs both cells beside it open. It costs sqrt(2) times as much.
#define ASTAR_MOVES_8 1

// Square cells; a diagonal step needs one of the cells beside it open.
#define ASTAR_MOVES_8_CUT_CORNERS 2

// Square cells; a diagonal step may pass between two walls.
#define ASTAR_MOVES_8_SQUEEZE 3

// Hexagons, with six neighbours at one step each; odd rows are shifted right (Tiled: axis Y, index odd).
// Odd and even refer to a cell's own coordinate, wherever the bounds begin.
#define ASTAR_MOVES_HEX_ODD_ROWS 4

// Hexagons; even rows are shifted right.
#define ASTAR_MOVES_HEX_EVEN_ROWS 5

// Hexagons; odd columns are shifted down (Tiled: axis X, index odd).
#define ASTAR_MOVES_HEX_ODD_COLUMNS 6

// Hexagons; even columns are shifted down.
#define ASTAR_MOVES_HEX_EVEN_COLUMNS 7

// Staggered isometric diamonds, left through their four edges; odd rows are shifted right.
#define ASTAR_MOVES_STAGGERED_ODD_ROWS 8

// Staggered diamonds by edges; even rows are shifted right.
#define ASTAR_MOVES_STAGGERED_EVEN_ROWS 9

// Staggered diamonds by edges; odd columns are shifted down.
#define ASTAR_MOVES_STAGGERED_ODD_COLUMNS 10

// Staggered diamonds by edges; even columns are shifted down.
#define ASTAR_MOVES_STAGGERED_EVEN_COLUMNS 11

// Staggered diamonds, also left through a corner, at sqrt(2) times the cost, if both cells beside it are open;
// odd rows are shifted right.
#define ASTAR_MOVES_STAGGERED_8_ODD_ROWS 12

// Staggered diamonds by edges and corners; even rows are shifted right.
#define ASTAR_MOVES_STAGGERED_8_EVEN_ROWS 13

// Staggered diamonds by edges and corners; odd columns are shifted down.
#define ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS 14

// Staggered diamonds by edges and corners; even columns are shifted down.
#define ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS 15

// Flag: return only the ends, the cells where the path turns, and both ends of any link or step round the world.
#define ASTAR_WAYPOINTS 1

// Flag: if the goal is blocked, cut off, off the map or past the cost limit, go to the reachable cell whose centre is
// closest to it in a straight line (the cheapest of equals), and return ASTAR_PARTIAL.
// For a large unit, the distance counts from the closest cell of its body.
#define ASTAR_NEAREST 2

// Flag: return waypoints joined by straight lines at any angle. The lines cross no wall, keep to ground as cheap as
// that of the steps, and cost no more than the steps. They need not be the shortest such lines.
#define ASTAR_SMOOTH 4

// Flag: fill in the status, count and cost, and write no points.
#define ASTAR_COST_ONLY 8

// Flag: max_cost applies. It has a margin of 1e-6 of its value, so a limit computed in single precision works.
#define ASTAR_LIMIT_COST 16

// Flag: the path may end on a goal that is a wall or blocked, to attack or open it. Entering a wall costs 1.
// A large unit that cannot stand at the goal ends where its body first covers it; its last step may enter anything.
#define ASTAR_ALLOW_BLOCKED_GOAL 32

// Flag, for stepped searches only: use no estimate, to show blind search beside A*.
#define ASTAR_BLIND 64

// Flag, for fields only: count the cost of leaving the sources (where can this unit move), not of reaching them.
#define ASTAR_FROM_SOURCES 128

// Flag: stop, with ASTAR_OK, at the cheapest place from which a cell of the unit's body is within range of a goal.
// The goal may be a wall.
#define ASTAR_IN_RANGE 256

// Flag: a unit that stands in a wall walks out by the fewest steps. Among such ways it takes the best for its goal.
// A step within the wall costs as on ground of cost 1. Fences and closed edges hold there too.
#define ASTAR_ALLOW_BLOCKED_START 512

// Flag: use the list of goals even if it is empty, which gives ASTAR_NO_PATH. The single goal is not read.
#define ASTAR_GOAL_LIST 1024

// Flag, for fields only: the sources are threats, and the field leads away from them, out through a door rather than
// into a corner, and never through a threat. It holds the cells that a threat can reach, within max_cost if that applies.
// Elsewhere a unit is safe already. The lower a cell's cost, the safer it is.
#define ASTAR_FLEE 2048

// Wrap: the left and the right side of the map are neighbours.
#define ASTAR_WRAP_X 1

// Wrap: the top and the bottom of the map, or of each floor, are neighbours.
#define ASTAR_WRAP_Y 2

// The cost of an edge that cannot be crossed.
#define ASTAR_EDGE_CLOSED 255

// Exit: towards +y. Exits name directions as seen on the screen, on hex and staggered maps too.
#define ASTAR_EXIT_DOWN 1

// Exit: towards -x.
#define ASTAR_EXIT_LEFT 2

// Exit: towards -y.
#define ASTAR_EXIT_UP 4

// Exit: towards +x.
#define ASTAR_EXIT_RIGHT 8

// Exit: between down and left.
#define ASTAR_EXIT_DOWN_LEFT 16

// Exit: between up and left.
#define ASTAR_EXIT_UP_LEFT 32

// Exit: between up and right.
#define ASTAR_EXIT_UP_RIGHT 64

// Exit: between down and right.
#define ASTAR_EXIT_DOWN_RIGHT 128

// Every exit, as on a new grid.
#define ASTAR_EXIT_ALL 255

// Round bodies that move at any angle, on square maps.
#define ASTAR_CROWD_FREE 0

// One unit to a cell, from centre to centre, under any move rule.
#define ASTAR_CROWD_TILES 1

// The most units that a crowd may have.
#define ASTAR_MAX_UNITS 65536

// Stand, but step aside for others.
#define ASTAR_ORDER_STOP 1

// Stand, and never be pushed.
#define ASTAR_ORDER_HOLD 2

// Stay within range of the target, wherever that goes, until it is removed. Touching is always near enough.
#define ASTAR_ORDER_FOLLOW 4

// Units that find their own way, and make way for each other. The same calls move it the same way on every platform.
typedef struct AstarCrowd AstarCrowd;

// The cost and next step of every cell, to or from the closest of several sources.
//
// A field is a snapshot. After an edit, each read still gives the old answer, but returns ASTAR_STALE.
typedef struct AstarField AstarField;

// A map, as one kind of unit sees it.
typedef struct AstarGrid AstarGrid;

// A search that can be paused and watched: plain A*, a few cells at a time. Any number may be under way on one grid.
//
// It is far slower than astar_find_path. Use it to show a search, or to bound each frame's work on a huge map.
// An edit away from its goals and from all that it has opened leaves it running.
// After any other edit, or after memory ran out in a step or restart, every call but a restart returns ASTAR_STALE.
typedef struct AstarSearch AstarSearch;

// What a call did. A negative status is an error; the others are answers.
typedef int32_t AstarStatus;

// A rectangle of cells. Arrays over it run row by row from (x, y).
typedef struct AstarRect {
    // The first column, which may be negative.
    int32_t x;
    // The first row, which may be negative.
    int32_t y;
    // The number of columns; at least 1.
    int32_t width;
    // The number of rows; at least 1.
    int32_t height;
} AstarRect;

// How one kind of unit moves. Make it with astar_rules().
typedef struct AstarRules {
    // sizeof(AstarRules); at least 8.
    uint32_t struct_size;
    // One of ASTAR_MOVES_*.
    int32_t moves;
    // The side of the unit's square footprint, up to 64 cells; 0 means 1. Square maps only.
    // Its position is its top left cell. It pays for the dearest cell under it, and needs the exit of every one.
    // It cannot stand across a fence.
    uint32_t agent_size;
    // Must be 0.
    uint32_t reserved;
    // 256 costs, by cell value; 0 cannot be entered. NULL: the value itself.
    const uint8_t *costs;
    // 256 extra costs of crossing, by edge value; ASTAR_EDGE_CLOSED cannot be crossed. NULL: the value itself.
    const uint8_t *edge_costs;
    // How many straight steps a diagonal one costs, from 1 to 2; 0 means sqrt(2). Only for moves that have diagonals.
    double diagonal_cost;
    // ASTAR_WRAP_X and ASTAR_WRAP_Y, combined with |. It belongs to the map, so a shared handle inherits it.
    // On a hex or staggered map, an even number of the shifted rows or columns must lie round the world.
    uint32_t wrap;
    // Unless it is 0, the rows are floors of this height, joined by links only. The map's height is a multiple of it.
    // A shared handle inherits it too.
    uint32_t floor_height;
} AstarRules;

// A cell's position. "Down" is +y.
typedef struct AstarPoint {
    // The column.
    int32_t x;
    // The row.
    int32_t y;
} AstarPoint;

// A link, as it was set.
typedef struct AstarLink {
    // Where it begins.
    struct AstarPoint from;
    // Where it ends.
    struct AstarPoint to;
    // What it costs.
    uint32_t cost;
    // Its edge value.
    uint32_t edge;
} AstarLink;

// An extra cost for each step into a cell. Those of one cell add up, to at most 65535.
// A large unit pays the highest under its body.
typedef struct AstarPenalty {
    // The cell. One off the map is left out.
    struct AstarPoint point;
    // Up to 65535.
    uint32_t cost;
} AstarPenalty;

// A request for a path. Make it with astar_query().
typedef struct AstarQuery {
    // sizeof(AstarQuery); at least 24.
    uint32_t struct_size;
    // Flags, combined with |.
    uint32_t flags;
    // Where the path begins.
    struct AstarPoint start;
    // Where it ends, unless ASTAR_GOAL_LIST is set or goal_count is above 0.
    struct AstarPoint goal;
    // With ASTAR_LIMIT_COST, the most that the path may cost, inclusive; 0 or more.
    double max_cost;
    // The length of goals.
    uint32_t goal_count;
    // The length of blocked.
    uint32_t blocked_count;
    // Several goals in place of goal. The cheapest to reach wins, and those off the map are left out.
    // Set ASTAR_GOAL_LIST with them.
    const struct AstarPoint *goals;
    // Cells that are walls for this query only. Those off the map or under the unit at start are left out.
    const struct AstarPoint *blocked;
    // With ASTAR_IN_RANGE; 0 or more. It is measured as the cost of the way across open ground of cost 1.
    double range;
    // The length of penalties.
    uint32_t penalty_count;
    // Must be 0.
    uint32_t reserved;
    // Cells that cost more for this query only.
    const struct AstarPenalty *penalties;
    // With ASTAR_IN_RANGE: the end must also see the goal, on this handle of the same map. NULL: it need not.
    const struct AstarGrid *sight;
} AstarQuery;

// The answer to a query, apart from its points. Make it with astar_path_info().
typedef struct AstarPathInfo {
    // sizeof(AstarPathInfo); at least 16. The caller sets it.
    uint32_t struct_size;
    // The number of points, both ends included; 0 without a path.
    uint32_t point_count;
    // The sum of the steps' costs; 0 without a path.
    double cost;
    // Which of the query's goals the path leads to, or closest to.
    uint32_t goal_index;
    // The query's status.
    int32_t status;
    // Where the path begins in the buffer of astar_find_paths.
    uint64_t offset;
} AstarPathInfo;

// A legal step or link.
typedef struct AstarStep {
    // Where it leads.
    struct AstarPoint point;
    // What it costs.
    double cost;
} AstarStep;

// A place on a square map, measured in cells: cell (x, y) covers x to x + 1 and y to y + 1.
// It is the centre of a body, also for a large unit. Each call rounds it to 1/65536 of a cell.
//
// Every call that takes a position and a radius answers ASTAR_ERROR_INVALID_ARGUMENT to a position that is not finite,
// or a radius that is not from 0 to half the unit's size. On hex and staggered maps it answers ASTAR_ERROR_UNSUPPORTED.
typedef struct AstarPosition {
    // Along the columns.
    double x;
    // Along the rows.
    double y;
} AstarPosition;

// A request for a route. Make it with astar_route_query().
typedef struct AstarRouteQuery {
    // sizeof(AstarRouteQuery); at least 48.
    uint32_t struct_size;
    // ASTAR_NEAREST, ASTAR_COST_ONLY, ASTAR_LIMIT_COST and ASTAR_IN_RANGE. A route may always start in a wall.
    uint32_t flags;
    // Where the body is. If it does not fit there, the route begins at the closest position where it does.
    struct AstarPosition start;
    // Where the route ends.
    struct AstarPosition goal;
    // From 0, which is a point, to half the unit's size.
    double radius;
    // As in AstarQuery. It applies to the path of steps that the route is made from.
    double max_cost;
    // As in AstarQuery, between cells. The route ends at the centre of its last cell, or at once if the start is in range.
    double range;
    // The length of blocked.
    uint32_t blocked_count;
    // The length of penalties.
    uint32_t penalty_count;
    // As in AstarQuery.
    const struct AstarPoint *blocked;
    // As in AstarQuery.
    const struct AstarPenalty *penalties;
    // As in AstarQuery.
    const struct AstarGrid *sight;
    // Must be NULL.
    const uint8_t *reserved;
} AstarRouteQuery;

// A request for a field. Make it with astar_field_query().
typedef struct AstarFieldQuery {
    // sizeof(AstarFieldQuery); at least 40, or 32 where pointers have 32 bits.
    uint32_t struct_size;
    // ASTAR_LIMIT_COST, and one of ASTAR_FROM_SOURCES, ASTAR_ALLOW_BLOCKED_GOAL and ASTAR_FLEE.
    uint32_t flags;
    // With ASTAR_LIMIT_COST, cells that cost more are left out.
    double max_cost;
    // The length of sources.
    uint32_t source_count;
    // The length of blocked.
    uint32_t blocked_count;
    // The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    const struct AstarPoint *sources;
    // Cells that are walls for this field only. Those off the map are left out, and with ASTAR_FROM_SOURCES those
    // under a unit at a source.
    const struct AstarPoint *blocked;
    // The length of penalties.
    uint32_t penalty_count;
    // Must be 0.
    uint32_t reserved;
    // Cells that cost more for this field only.
    const struct AstarPenalty *penalties;
    // A cost to start from for each source, up to 65535. NULL: 0 for all.
    const uint32_t *source_costs;
} AstarFieldQuery;

// What a stepped search knows of one cell.
typedef struct AstarSearchNode {
    // The cell.
    struct AstarPoint point;
    // The cell before it on the best way so far. The start is its own parent.
    struct AstarPoint parent;
    // g + h.
    double f;
    // The cost from the start.
    double g;
    // The estimate of the cost that remains.
    double h;
} AstarSearchNode;

// What kind of crowd to create.
typedef struct AstarCrowdOptions {
    // sizeof(AstarCrowdOptions)
    uint32_t struct_size;
    // ASTAR_CROWD_*
    int32_t mode;
} AstarCrowdOptions;

// A new unit.
typedef struct AstarUnit {
    // sizeof(AstarUnit)
    uint32_t struct_size;
    // 0.
    uint32_t flags;
    // The centre of its body.
    struct AstarPosition position;
    // In cells a tick on ground of cost 1, from 1/4096 to 1; 0 means 0.1.
    double speed;
    // From 1/16 to half of its kind's agent_size; 0 means 0.4 of that size. On tiles it has no effect.
    double radius;
    // Only units of one team push each other.
    uint32_t team;
    // 0 for the crowd's own grid, or what astar_crowd_add_kind gave.
    uint32_t kind;
} AstarUnit;

// What units are to do, in place of what they were doing.
typedef struct AstarOrder {
    // sizeof(AstarOrder)
    uint32_t struct_size;
    // At most one ASTAR_ORDER_*. With none, the units go to the goal.
    uint32_t flags;
    // Where a unit's centre is to be. It may lie in a wall.
    struct AstarPosition goal;
    // Unless it is 0, a unit rests as soon as its centre is this near to the goal, or to the target's.
    double range;
    // With ASTAR_ORDER_FOLLOW: the id of another unit.
    uint32_t target;
    // 0.
    uint32_t reserved;
} AstarOrder;

// Where a unit is, and how it fares.
typedef struct AstarUnitState {
    // sizeof(AstarUnitState)
    uint32_t struct_size;
    // ASTAR_IN_PROGRESS under way, ASTAR_OK at rest, and ASTAR_PARTIAL at rest as near as it could get.
    AstarStatus status;
    // The centre of its body.
    struct AstarPosition position;
    // How far it walked or was pushed in the last tick.
    struct AstarPosition velocity;
    // The cell that it stands on or is leaving; for a large unit the top left one.
    struct AstarPoint cell;
    // On tiles, the cell that it is entering. Else the same as cell.
    struct AstarPoint next;
    // How much of the way from cell to next lies behind it, from 0 to 1.
    double progress;
} AstarUnitState;

// How to bake. Make it with astar_bake_options().
typedef struct AstarBakeOptions {
    // sizeof(AstarBakeOptions); at least 16.
    uint32_t struct_size;
    // Must be 0.
    uint32_t reserved;
    // The most bytes that the finished bake may keep. 0: 48 for each cell.
    uint64_t memory_limit;
} AstarBakeOptions;

// The call did what was asked.
#define ASTAR_OK 0

// No goal can be reached.
#define ASTAR_NO_PATH 1

// No goal can be reached, and the path leads to the nearest cell (ASTAR_NEAREST).
// A body or a unit that stopped short of its goal has this status too.
#define ASTAR_PARTIAL 2

// The unit cannot stand at the start. This is reported before a blocked goal.
#define ASTAR_START_BLOCKED 3

// The unit cannot stand at any goal.
#define ASTAR_GOAL_BLOCKED 4

// A stepped search has not ended yet.
#define ASTAR_IN_PROGRESS 5

// An edit has outdated the field, search or bake.
#define ASTAR_STALE 6

// There is a way to a goal, but none within the cost limit.
#define ASTAR_TOO_FAR 7

// A pointer that the call needs is NULL.
#define ASTAR_ERROR_NULL_POINTER -1

// A count, size, value, flag or alignment is not one that the call accepts.
#define ASTAR_ERROR_INVALID_ARGUMENT -2

// A point or rectangle lies outside the grid.
#define ASTAR_ERROR_OUT_OF_BOUNDS -3

// The answer does not fit. The count that it needs has been written.
#define ASTAR_ERROR_BUFFER_TOO_SMALL -4

// A stated limit is exceeded.
#define ASTAR_ERROR_TOO_LARGE -5

// An allocation failed.
#define ASTAR_ERROR_OUT_OF_MEMORY -6

// A bug in the library. If it struck an edit, the grid refuses all later calls but astar_free.
#define ASTAR_ERROR_INTERNAL -7

// The settings have no meaning together, or not for this call.
#define ASTAR_ERROR_UNSUPPORTED -8

// The bytes are not a save of this kind, or the save is cut short or spoiled.
#define ASTAR_ERROR_CORRUPT -9

// The save was made by a newer version of the library.
#define ASTAR_ERROR_NEWER_FORMAT -10

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A static sentence that explains a status. Never NULL.
const char *astar_status_message(AstarStatus status);

// The library's version, such as "1.2.3", as a static string.
const char *astar_version(void);

// Creates a grid. A cell of 0 is a wall; any other value is the cost of entering it.
//
// - bounds: at most 32768 cells a side and 2^26 in all. Each floor after the first counts as two more rows.
// - cells: row by row; cell_count is width * height.
// - rules: NULL for 4-way moves.
// - *out_grid is NULL after a failure.
AstarStatus astar_create(const struct AstarRect *bounds,
                         const uint8_t *cells,
                         size_t cell_count,
                         const struct AstarRules *rules,
                         struct AstarGrid **out_grid);

// Creates a second handle over the same cells, exits, edges and links, for another kind of unit.
// An edit through either shows in both, and every call takes either.
//
// - rules: NULL for 4-way moves. Their wrap and floor_height are 0 or those of the map.
// - *out_grid is NULL after a failure.
AstarStatus astar_share(const struct AstarGrid *grid, const struct AstarRules *rules, struct AstarGrid **out_grid);

// Frees a handle. Its shared handles, fields and searches go on working. NULL: nothing.
void astar_free(struct AstarGrid *grid);

// Gives the rectangle that the grid covers.
AstarStatus astar_bounds(const struct AstarGrid *grid, struct AstarRect *out_bounds);

// Copies the values of an area.
//
// - area: within the grid's bounds.
// - out_cells: row by row; cell_count is the area's width * height.
AstarStatus astar_get_cells(const struct AstarGrid *grid,
                            const struct AstarRect *area,
                            uint8_t *out_cells,
                            size_t cell_count);

// Gives an area new values. Only the cells that differ count, so passing the whole map again is cheap.
// An edit that changes anything makes fields stale, and the stepped searches that it may affect.
//
// - area: within the grid's bounds.
// - cells: row by row; cell_count is the area's width * height.
AstarStatus astar_set_cells(struct AstarGrid *grid,
                            const struct AstarRect *area,
                            const uint8_t *cells,
                            size_t cell_count);

// Sets the steps that may leave each cell of an area: a fence closes an exit on each side, and a ledge on one.
// A step across a corner needs its own exit, and those of both ways round that corner. So closing the straight
// exits is enough to stop diagonal steps and lines too. Links are not affected.
//
// - area: within the grid's bounds.
// - exits: masks of ASTAR_EXIT_*, row by row; cell_count is the area's width * height.
AstarStatus astar_set_exits(struct AstarGrid *grid,
                            const struct AstarRect *area,
                            const uint8_t *exits,
                            size_t cell_count);

// Copies the exits of an area. The arguments are those of astar_get_cells.
AstarStatus astar_get_exits(const struct AstarGrid *grid,
                            const struct AstarRect *area,
                            uint8_t *out_exits,
                            size_t cell_count);

// Gives the map other bounds, for every handle that shares it. Cells keep their coordinates, and new ones have the
// value 0. A link or edge is removed if it loses an end, or if wrap now gives it another. Fields and stepped searches
// become stale, and bakes are dropped. It takes as long as creating the handles did.
//
// - bounds: as for astar_create. Floors are added or removed whole.
AstarStatus astar_resize(struct AstarGrid *grid, const struct AstarRect *bounds);

// Gives the bytes held for the cells, every kind of unit that shares them, their bakes, and the queries' scratch.
// Fields, stepped searches and the scratch of queries that are running just now are not counted.
AstarStatus astar_memory_usage(const struct AstarGrid *grid, size_t *out_bytes);

// Gives back the scratch memory that queries have grown, apart from that of those which are running.
// Later queries allocate what they need again.
AstarStatus astar_trim_memory(const struct AstarGrid *grid);

// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open.
//
// - from, to: two different cells of the grid, which holds at most 131072 links.
// - cost: 0 to 65535. It replaces the cost of entering.
AstarStatus astar_set_link(struct AstarGrid *grid, struct AstarPoint from, struct AstarPoint to, uint32_t cost);

// Removes the link from one cell to another, if there is one.
AstarStatus astar_remove_link(struct AstarGrid *grid, struct AstarPoint from, struct AstarPoint to);

// Lists all the links, row by row by where they begin.
//
// - out_links: room for capacity links; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_get_links(const struct AstarGrid *grid,
                            struct AstarLink *out_links,
                            size_t capacity,
                            size_t *out_count);

// Gives a value to the edge that a step from one cell to another crosses: a river, a gate or a cliff. The way back has
// a value of its own, and each is 0 at first. Every kind of unit prices it by its edge_costs, and a diagonal step pays
// for the cheaper way round its corner. A link between the two cells takes the value too.
//
// - from, to: two cells that share a side, or the ends of a link.
AstarStatus astar_set_edge(struct AstarGrid *grid, struct AstarPoint from, struct AstarPoint to, uint8_t value);

// Gives the value of the edge between two cells that share a side, or else of their link.
AstarStatus astar_get_edge(const struct AstarGrid *grid,
                           struct AstarPoint from,
                           struct AstarPoint to,
                           uint8_t *out_value);

// Saves all that was put into the grid: bounds, cells, exits, edges, links and this handle's rules, but no bake.
// They are the same bytes on every platform, and every later version loads them.
//
// - out_bytes: room for capacity bytes; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_save(const struct AstarGrid *grid, uint8_t *out_bytes, size_t capacity, size_t *out_count);

// Creates the grid that astar_save saved. Returns ASTAR_ERROR_CORRUPT or ASTAR_ERROR_NEWER_FORMAT if it cannot.
//
// - *out_grid is NULL after a failure.
AstarStatus astar_load(const uint8_t *bytes, size_t count, struct AstarGrid **out_grid);

// Finds a shortest path. It holds both ends, so a start equal to the goal gives one point and cost 0.
//
// Returns ASTAR_OK or ASTAR_PARTIAL with a path, and ASTAR_NO_PATH, ASTAR_START_BLOCKED, ASTAR_GOAL_BLOCKED or
// ASTAR_TOO_FAR without. A path is never cut short: ASTAR_ERROR_BUFFER_TOO_SMALL comes with its point_count and cost.
//
// - query: its start within the grid's bounds, and a single goal too, except with ASTAR_NEAREST.
// - out_points: room for capacity points; may be NULL if capacity is 0.
// - out_info: required, with its struct_size set.
AstarStatus astar_find_path(const struct AstarGrid *grid,
                            const struct AstarQuery *query,
                            struct AstarPoint *out_points,
                            size_t capacity,
                            struct AstarPathInfo *out_info);

// Answers many queries on one state of the grid. Each info gets its query's own status, and its offset in out_points.
//
// Returns ASTAR_OK, or ASTAR_ERROR_BUFFER_TOO_SMALL if a path did not fit; the paths before that one are written.
// The capacity that is needed is the greatest offset + point_count of the infos with that status.
// If memory ran out for any query, the whole call returns ASTAR_ERROR_OUT_OF_MEMORY.
//
// - queries, out_infos: count structs each, a stride of bytes apart, every one with its struct_size set.
// - out_infos: each at least 32 bytes, to hold the status and offset.
// - out_points: room for capacity points; may be NULL if capacity is 0.
AstarStatus astar_find_paths(const struct AstarGrid *grid,
                             const struct AstarQuery *queries,
                             size_t query_stride,
                             size_t count,
                             struct AstarPoint *out_points,
                             size_t capacity,
                             struct AstarPathInfo *out_infos,
                             size_t info_stride);

// Sets *out_reachable to 1 if there is a path, else to 0. It needs no search.
AstarStatus astar_is_reachable(const struct AstarGrid *grid,
                               struct AstarPoint start,
                               struct AstarPoint goal,
                               int32_t *out_reachable);

// Sets *out_clear to 1 if the unit could walk the straight line between two cells' centres in both directions, else to 0.
// Through a corner, the line follows the rule for diagonal steps; a rule without those needs both cells beside it open.
// This is walking: whatever the unit cannot enter stops the line, also at either end. For seeing, call astar_can_see.
AstarStatus astar_line_of_sight(const struct AstarGrid *grid,
                                struct AstarPoint from,
                                struct AstarPoint to,
                                int32_t *out_clear);

// Sets *out_visible to 1 if the two cells see each other, else to 0. Only this handle's walls stop sight, and either end
// may be one. The line between the centres may graze a corner, but not pass between two walls that touch.
AstarStatus astar_can_see(const struct AstarGrid *grid,
                          struct AstarPoint from,
                          struct AstarPoint to,
                          int32_t *out_visible);

// Lists, row by row, the cells within range of the eye for which astar_can_see would say 1, walls included.
//
// - range: 0 or more, measured as for ASTAR_IN_RANGE.
// - out_points: room for capacity points; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_visible_cells(const struct AstarGrid *grid,
                                struct AstarPoint eye,
                                double range,
                                struct AstarPoint *out_points,
                                size_t capacity,
                                size_t *out_count);

// Gives the cell closest to a point, in a straight line, at which the unit can stand, whether or not it can get there.
// If there is none, it gives the point itself, with ASTAR_NO_PATH.
//
// - point: may lie off the map.
AstarStatus astar_closest_open(const struct AstarGrid *grid, struct AstarPoint point, struct AstarPoint *out_point);

// Lists the legal links and steps from a cell, each with its cost. A wall has none.
//
// - out_steps: room for capacity steps; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_steps(const struct AstarGrid *grid,
                        struct AstarPoint from,
                        struct AstarStep *out_steps,
                        size_t capacity,
                        size_t *out_count);

// Sets *out_legal_count to the number of points at the front of an old path that can still be walked.
// If that is less than point_count, it is the index of the point that the first illegal step leads to.
// A path that begins in a wall gives 0, so leave out those of its points (ASTAR_ALLOW_BLOCKED_START).
//
// - flags: those of ASTAR_WAYPOINTS, ASTAR_SMOOTH and ASTAR_ALLOW_BLOCKED_GOAL that the path was found with.
AstarStatus astar_check_path(const struct AstarGrid *grid,
                             const struct AstarPoint *points,
                             size_t point_count,
                             uint32_t flags,
                             size_t *out_legal_count);

// Sets *out_blocks to 1 if walls at these cells would part the goal from any of the starts that reach it now, else to 0.
// Cells and starts off the map are left out. The grid is not changed.
AstarStatus astar_would_block(const struct AstarGrid *grid,
                              const struct AstarPoint *cells,
                              size_t cell_count,
                              const struct AstarPoint *starts,
                              size_t start_count,
                              struct AstarPoint goal,
                              int32_t *out_blocks);

// Lists, row by row, every cell where one wall would make astar_would_block say 1, the goal and the starts included.
//
// - grid: for a unit of size 1, with no one-way step or link; else ASTAR_ERROR_UNSUPPORTED.
// - out_points: room for capacity points; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_choke_points(const struct AstarGrid *grid,
                               const struct AstarPoint *starts,
                               size_t start_count,
                               struct AstarPoint goal,
                               struct AstarPoint *out_points,
                               size_t capacity,
                               size_t *out_count);

// Finds a route: straight lines at any angle, both ends included, along which a round body overlaps no wall.
// It is a shortest path pulled taut, so it can be a little longer than the shortest line. It keeps to cheap ground as
// ASTAR_SMOOTH does, and on ground of cost 1 its cost is its length. A link leads from centre to centre.
// On a map that wraps, each line goes the short way round.
//
// Returns as astar_find_path. A goal at which the body does not fit is blocked; ASTAR_NEAREST then ends close to it.
//
// - query: its start within the grid's bounds, and its goal too, except with ASTAR_NEAREST.
// - out_positions: room for capacity positions; may be NULL if capacity is 0.
// - out_info: required, with its struct_size set.
AstarStatus astar_find_route(const struct AstarGrid *grid,
                             const struct AstarRouteQuery *query,
                             struct AstarPosition *out_positions,
                             size_t capacity,
                             struct AstarPathInfo *out_info);

// Sets *out_legal_count to the number of positions at the front of an old route that the body can still get to.
// It is 0 if the body does not fit at the first.
AstarStatus astar_check_route(const struct AstarGrid *grid,
                              const struct AstarPosition *positions,
                              size_t position_count,
                              double radius,
                              size_t *out_legal_count);

// Gives the closest position at which a body fits. A position off the map counts from its border.
// If the body fits nowhere, it gives the position itself, with ASTAR_NO_PATH.
AstarStatus astar_closest_position(const struct AstarGrid *grid,
                                   struct AstarPosition position,
                                   double radius,
                                   struct AstarPosition *out_position);

// Gives how far a body gets along a line: with ASTAR_OK if nothing is in its way, and else with ASTAR_PARTIAL.
// A body that does not fit at from is first moved clear, and makes the same move from there.
// If it fits nowhere, it stays, with ASTAR_START_BLOCKED.
//
// - from: within the grid's bounds.
// - to: anywhere within 32768 cells of it.
AstarStatus astar_advance(const struct AstarGrid *grid,
                          struct AstarPosition from,
                          struct AstarPosition to,
                          double radius,
                          struct AstarPosition *out_position);

// As astar_advance, but at a wall the body goes on with the part of its move that runs along that wall.
AstarStatus astar_slide(const struct AstarGrid *grid,
                        struct AstarPosition from,
                        struct AstarPosition to,
                        double radius,
                        struct AstarPosition *out_position);

// Gives the position that a body should head for: a straight line at any angle leads there. In a source's cell,
// and where the way takes a link, it gives the cell's centre. Returns as astar_field_next.
AstarStatus astar_field_next_position(const struct AstarField *field,
                                      struct AstarPosition position,
                                      double radius,
                                      struct AstarPosition *out_position);

// Computes a field. If every source is blocked, the field is made but empty, and the status is ASTAR_GOAL_BLOCKED,
// or ASTAR_START_BLOCKED with ASTAR_FROM_SOURCES or ASTAR_FLEE. With no source on the map it is empty too, and the
// status is ASTAR_NO_PATH.
//
// - *out_field is NULL after an error.
AstarStatus astar_field_create(const struct AstarGrid *grid,
                               const struct AstarFieldQuery *query,
                               struct AstarField **out_field);

// Computes the field again, for this query and the grid as it is now, in the same memory. Returns as astar_field_create.
// With the same query as before, it repairs only what the edits have touched, and gives what a new field would.
AstarStatus astar_field_update(struct AstarField *field,
                               const struct AstarFieldQuery *query);

// Frees a field. NULL: nothing.
void astar_field_free(struct AstarField *field);

// Sets *out_stale to 1 if the grid has been edited since the field was computed, else to 0.
AstarStatus astar_field_is_stale(const struct AstarField *field, int32_t *out_stale);

// Gives the cost between a cell and its source. Where the field does not reach, that is infinite, with ASTAR_NO_PATH.
AstarStatus astar_field_cost(const struct AstarField *field, struct AstarPoint point, double *out_cost);

// Gives the cell that is one step nearer to the source. With ASTAR_FROM_SOURCES, that retraces the way the unit comes.
// At a source it gives the cell itself. So it does where the field does not reach, with ASTAR_NO_PATH.
AstarStatus astar_field_next(const struct AstarField *field, struct AstarPoint point, struct AstarPoint *out_next);

// Gives astar_field_cost and astar_field_next for a whole area.
//
// - area: within the grid's bounds.
// - out_costs, out_next: row by row; cell_count is the area's width * height. One of the two may be NULL.
AstarStatus astar_field_read(const struct AstarField *field,
                             const struct AstarRect *area,
                             double *out_costs,
                             struct AstarPoint *out_next,
                             size_t cell_count);

// Lists every cell that the field reaches, sources included, in an order that is the same on every platform.
//
// - out_points: room for capacity points; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_field_cells(const struct AstarField *field,
                              struct AstarPoint *out_points,
                              size_t capacity,
                              size_t *out_count);

// Creates a search that has opened its start and closed no cell yet.
//
// - query: as for astar_find_path; it may also have ASTAR_BLIND.
// - *out_search is NULL after a failure.
AstarStatus astar_search_create(const struct AstarGrid *grid,
                                const struct AstarQuery *query,
                                struct AstarSearch **out_search);

// Starts over with a new query, on the grid as it is now and in the memory that the search has.
AstarStatus astar_search_restart(struct AstarSearch *search, const struct AstarQuery *query);

// Frees a search. NULL: nothing.
void astar_search_free(struct AstarSearch *search);

// Closes up to budget cells. Returns ASTAR_IN_PROGRESS until the search ends, and then what astar_find_path would.
AstarStatus astar_search_step(struct AstarSearch *search, uint32_t budget);

// Gives the path as astar_find_path does, or ASTAR_IN_PROGRESS. It may be another path of the same cost.
AstarStatus astar_search_path(const struct AstarSearch *search,
                              struct AstarPoint *out_points,
                              size_t capacity,
                              struct AstarPathInfo *out_info);

// Lists the open cells, first to last: by f, and among equals the newest first.
//
// - out_nodes: room for capacity nodes; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_search_open(const struct AstarSearch *search,
                              struct AstarSearchNode *out_nodes,
                              size_t capacity,
                              size_t *out_count);

// Lists the closed cells, in the order of their closing. The arguments are those of astar_search_open.
AstarStatus astar_search_closed(const struct AstarSearch *search,
                                struct AstarSearchNode *out_nodes,
                                size_t capacity,
                                size_t *out_count);

// Creates an empty crowd, for which the grid is kind 0. It follows the grid's edits.
//
// - options: NULL for free units.
// - *out_crowd is NULL after an error.
AstarStatus astar_crowd_create(const struct AstarGrid *grid,
                               const struct AstarCrowdOptions *options,
                               struct AstarCrowd **out_crowd);

// Frees a crowd. NULL: nothing.
void astar_crowd_free(struct AstarCrowd *crowd);

// Lets units have the costs, moves and size of a handle from astar_share. Kinds are numbered from 1, up to 31.
AstarStatus astar_crowd_add_kind(struct AstarCrowd *crowd, const struct AstarGrid *grid, uint32_t *out_kind);

// Adds a unit at rest. On tiles it takes the nearest cell that no other has, and free units that overlap move apart.
// One that is put in a wall walks out. An id is never 0, and never given twice.
AstarStatus astar_crowd_add(struct AstarCrowd *crowd, const struct AstarUnit *unit, uint32_t *out_id);

// Removes a unit. Those that follow it stop. Every call refuses its id from then on.
AstarStatus astar_crowd_remove(struct AstarCrowd *crowd, uint32_t id);

// Puts a unit elsewhere at once, as astar_crowd_add would. It keeps its order.
AstarStatus astar_crowd_place(struct AstarCrowd *crowd, uint32_t id, struct AstarPosition position);

// Changes a unit's speed, within the limits of AstarUnit.
AstarStatus astar_crowd_set_speed(struct AstarCrowd *crowd, uint32_t id, double speed);

// Gives units an order. One that is ordered alone goes to the goal itself, and returns there if it has to make way.
// Units that are ordered together settle around the goal, on its side of any wall.
AstarStatus astar_crowd_order(struct AstarCrowd *crowd,
                              const uint32_t *ids,
                              size_t count,
                              const struct AstarOrder *order);

// Runs one tick: plans within a fixed budget of work, and moves every unit. After an error no unit has moved.
AstarStatus astar_crowd_step(struct AstarCrowd *crowd);

// Gives the state of each unit.
//
// - out_states: count states, each stride bytes after the one before. The first one's struct_size holds for all.
AstarStatus astar_crowd_read(const struct AstarCrowd *crowd,
                             const uint32_t *ids,
                             size_t count,
                             struct AstarUnitState *out_states,
                             size_t stride);

// Lists the units whose centres are within a distance of a position, on its floor.
//
// - out_ids: room for capacity ids; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_crowd_near(const struct AstarCrowd *crowd,
                             struct AstarPosition position,
                             double distance,
                             uint32_t *out_ids,
                             size_t capacity,
                             size_t *out_count);

// Writes all that is needed to go on exactly as this crowd would. The map is not part of it.
//
// - out_bytes: room for capacity bytes; may be NULL if capacity is 0.
// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
AstarStatus astar_crowd_save(const struct AstarCrowd *crowd, uint8_t *out_bytes, size_t capacity, size_t *out_count);

// Replaces all the units by those of a save. Their ids hold again.
// The crowd must have the mode, the bounds and the kinds of the one that was saved.
AstarStatus astar_crowd_load(struct AstarCrowd *crowd, const uint8_t *bytes, size_t count);

// Spends time and memory now to make this handle's queries faster. It can take seconds on a huge map,
// so call it while loading or on a thread of your own; other threads may query and edit meanwhile.
// A bake never changes a path. After edits the answers are still right, but it helps less.
//
// Returns ASTAR_STALE if an edit made it give up, and ASTAR_ERROR_TOO_LARGE if no table fits in the memory limit.
//
// - options: NULL for the defaults.
AstarStatus astar_bake(struct AstarGrid *grid, const struct AstarBakeOptions *options);

// Sets *out_baked to 1 if the handle has been baked since the last edit, else to 0.
AstarStatus astar_is_baked(const struct AstarGrid *grid, int32_t *out_baked);

// Tells how far a running bake has come, from 0 to 1. With none running: 1 if the handle is baked, else 0.
AstarStatus astar_bake_progress(const struct AstarGrid *grid, float *out_progress);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

// Structs with their size set and everything else at its default.

static inline AstarRules astar_rules(int32_t moves) {
    AstarRules rules = {sizeof rules, moves, 0, 0, NULL, NULL, 0, 0, 0};
    return rules;
}

static inline AstarQuery astar_query(AstarPoint start, AstarPoint goal) {
    AstarQuery query = {sizeof query, 0, start, goal, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL};
    return query;
}

static inline AstarRouteQuery astar_route_query(AstarPosition start, AstarPosition goal, double radius) {
    AstarRouteQuery query = {sizeof query, 0, start, goal, radius, 0, 0, 0, 0, NULL, NULL, NULL, NULL};
    return query;
}

static inline AstarPathInfo astar_path_info(void) {
    AstarPathInfo info = {sizeof info, 0, 0, 0, 0, 0};
    return info;
}

static inline AstarFieldQuery astar_field_query(const AstarPoint *sources, uint32_t source_count) {
    AstarFieldQuery query = {sizeof query, 0, 0, source_count, 0, sources, NULL, 0, 0, NULL, NULL};
    return query;
}

static inline AstarBakeOptions astar_bake_options(uint64_t memory_limit) {
    AstarBakeOptions options = {sizeof options, 0, memory_limit};
    return options;
}

#endif  // ASTAR_H
