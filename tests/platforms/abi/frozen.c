// The released ABI. This compiles only while astar.h keeps every constant, layout and signature below.
// Add a line for each new name, and never change one. A struct with a struct_size may gain fields at its end.
#include "astar.h"

#define POINTER sizeof(void*)
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses
#define HAS_TYPE(value, type) _Generic(value, type : 1, default : 0)

#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
#define FUNCTION(result, name, ...) _Static_assert(HAS_TYPE(&name, result(*)(__VA_ARGS__)), #name)
#define SIZE(owner, size) _Static_assert(sizeof(owner) == (size), #owner)
#define FIELD(owner, type, name, offset) \
    _Static_assert(offsetof(owner, name) == (offset) && HAS_TYPE(((owner*)0)->name, type), #owner "." #name)

_Static_assert(HAS_TYPE((AstarStatus)0, int32_t), "AstarStatus");

CONSTANT(ASTAR_MOVES_4, 0);
CONSTANT(ASTAR_MOVES_8, 1);
CONSTANT(ASTAR_MOVES_8_CUT_CORNERS, 2);
CONSTANT(ASTAR_MOVES_8_SQUEEZE, 3);
CONSTANT(ASTAR_MOVES_HEX_ODD_ROWS, 4);
CONSTANT(ASTAR_MOVES_HEX_EVEN_ROWS, 5);
CONSTANT(ASTAR_MOVES_HEX_ODD_COLUMNS, 6);
CONSTANT(ASTAR_MOVES_HEX_EVEN_COLUMNS, 7);
CONSTANT(ASTAR_MOVES_STAGGERED_ODD_ROWS, 8);
CONSTANT(ASTAR_MOVES_STAGGERED_EVEN_ROWS, 9);
CONSTANT(ASTAR_MOVES_STAGGERED_ODD_COLUMNS, 10);
CONSTANT(ASTAR_MOVES_STAGGERED_EVEN_COLUMNS, 11);
CONSTANT(ASTAR_MOVES_STAGGERED_8_ODD_ROWS, 12);
CONSTANT(ASTAR_MOVES_STAGGERED_8_EVEN_ROWS, 13);
CONSTANT(ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS, 14);
CONSTANT(ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS, 15);
CONSTANT(ASTAR_WAYPOINTS, 1);
CONSTANT(ASTAR_NEAREST, 2);
CONSTANT(ASTAR_SMOOTH, 4);
CONSTANT(ASTAR_COST_ONLY, 8);
CONSTANT(ASTAR_LIMIT_COST, 16);
CONSTANT(ASTAR_ALLOW_BLOCKED_GOAL, 32);
CONSTANT(ASTAR_BLIND, 64);
CONSTANT(ASTAR_FROM_SOURCES, 128);
CONSTANT(ASTAR_IN_RANGE, 256);
CONSTANT(ASTAR_ALLOW_BLOCKED_START, 512);
CONSTANT(ASTAR_GOAL_LIST, 1024);
CONSTANT(ASTAR_FLEE, 2048);
CONSTANT(ASTAR_WRAP_X, 1);
CONSTANT(ASTAR_WRAP_Y, 2);
CONSTANT(ASTAR_EDGE_CLOSED, 255);
CONSTANT(ASTAR_EXIT_DOWN, 1);
CONSTANT(ASTAR_EXIT_LEFT, 2);
CONSTANT(ASTAR_EXIT_UP, 4);
CONSTANT(ASTAR_EXIT_RIGHT, 8);
CONSTANT(ASTAR_EXIT_DOWN_LEFT, 16);
CONSTANT(ASTAR_EXIT_UP_LEFT, 32);
CONSTANT(ASTAR_EXIT_UP_RIGHT, 64);
CONSTANT(ASTAR_EXIT_DOWN_RIGHT, 128);
CONSTANT(ASTAR_EXIT_ALL, 255);
CONSTANT(ASTAR_CROWD_FREE, 0);
CONSTANT(ASTAR_CROWD_TILES, 1);
CONSTANT(ASTAR_MAX_UNITS, 65536);
CONSTANT(ASTAR_ORDER_STOP, 1);
CONSTANT(ASTAR_ORDER_HOLD, 2);
CONSTANT(ASTAR_ORDER_FOLLOW, 4);
CONSTANT(ASTAR_OK, 0);
CONSTANT(ASTAR_NO_PATH, 1);
CONSTANT(ASTAR_PARTIAL, 2);
CONSTANT(ASTAR_START_BLOCKED, 3);
CONSTANT(ASTAR_GOAL_BLOCKED, 4);
CONSTANT(ASTAR_IN_PROGRESS, 5);
CONSTANT(ASTAR_STALE, 6);
CONSTANT(ASTAR_TOO_FAR, 7);
CONSTANT(ASTAR_ERROR_NULL_POINTER, -1);
CONSTANT(ASTAR_ERROR_INVALID_ARGUMENT, -2);
CONSTANT(ASTAR_ERROR_OUT_OF_BOUNDS, -3);
CONSTANT(ASTAR_ERROR_BUFFER_TOO_SMALL, -4);
CONSTANT(ASTAR_ERROR_TOO_LARGE, -5);
CONSTANT(ASTAR_ERROR_OUT_OF_MEMORY, -6);
CONSTANT(ASTAR_ERROR_INTERNAL, -7);
CONSTANT(ASTAR_ERROR_UNSUPPORTED, -8);
CONSTANT(ASTAR_ERROR_CORRUPT, -9);
CONSTANT(ASTAR_ERROR_NEWER_FORMAT, -10);

FIELD(AstarRect, int32_t, x, 0);
FIELD(AstarRect, int32_t, y, 4);
FIELD(AstarRect, int32_t, width, 8);
FIELD(AstarRect, int32_t, height, 12);
SIZE(AstarRect, 16);

FIELD(AstarRules, uint32_t, struct_size, 0);
FIELD(AstarRules, int32_t, moves, 4);
FIELD(AstarRules, uint32_t, agent_size, 8);
FIELD(AstarRules, uint32_t, reserved, 12);
FIELD(AstarRules, const uint8_t*, costs, 16);
FIELD(AstarRules, const uint8_t*, edge_costs, 16 + POINTER);
FIELD(AstarRules, double, diagonal_cost, 16 + 2 * POINTER);
FIELD(AstarRules, uint32_t, wrap, 24 + 2 * POINTER);
FIELD(AstarRules, uint32_t, floor_height, 28 + 2 * POINTER);
SIZE(AstarRules, 32 + 2 * POINTER);

FIELD(AstarPoint, int32_t, x, 0);
FIELD(AstarPoint, int32_t, y, 4);
SIZE(AstarPoint, 8);

FIELD(AstarQuery, uint32_t, struct_size, 0);
FIELD(AstarQuery, uint32_t, flags, 4);
FIELD(AstarQuery, AstarPoint, start, 8);
FIELD(AstarQuery, AstarPoint, goal, 16);
FIELD(AstarQuery, double, max_cost, 24);
FIELD(AstarQuery, uint32_t, goal_count, 32);
FIELD(AstarQuery, uint32_t, blocked_count, 36);
FIELD(AstarQuery, const AstarPoint*, goals, 40);
FIELD(AstarQuery, const AstarPoint*, blocked, 40 + POINTER);
FIELD(AstarQuery, double, range, 40 + 2 * POINTER);
FIELD(AstarQuery, uint32_t, penalty_count, 48 + 2 * POINTER);
FIELD(AstarQuery, uint32_t, reserved, 52 + 2 * POINTER);
FIELD(AstarQuery, const AstarPenalty*, penalties, 56 + 2 * POINTER);
FIELD(AstarQuery, const AstarGrid*, sight, 56 + 3 * POINTER);
SIZE(AstarQuery, 56 + 4 * POINTER);

FIELD(AstarPenalty, AstarPoint, point, 0);
FIELD(AstarPenalty, uint32_t, cost, 8);
SIZE(AstarPenalty, 12);

FIELD(AstarStep, AstarPoint, point, 0);
FIELD(AstarStep, double, cost, 8);
SIZE(AstarStep, 16);

FIELD(AstarLink, AstarPoint, from, 0);
FIELD(AstarLink, AstarPoint, to, 8);
FIELD(AstarLink, uint32_t, cost, 16);
FIELD(AstarLink, uint32_t, edge, 20);
SIZE(AstarLink, 24);

FIELD(AstarPathInfo, uint32_t, struct_size, 0);
FIELD(AstarPathInfo, uint32_t, point_count, 4);
FIELD(AstarPathInfo, double, cost, 8);
FIELD(AstarPathInfo, uint32_t, goal_index, 16);
FIELD(AstarPathInfo, int32_t, status, 20);
FIELD(AstarPathInfo, uint64_t, offset, 24);
SIZE(AstarPathInfo, 32);

FIELD(AstarFieldQuery, uint32_t, struct_size, 0);
FIELD(AstarFieldQuery, uint32_t, flags, 4);
FIELD(AstarFieldQuery, double, max_cost, 8);
FIELD(AstarFieldQuery, uint32_t, source_count, 16);
FIELD(AstarFieldQuery, uint32_t, blocked_count, 20);
FIELD(AstarFieldQuery, const AstarPoint*, sources, 24);
FIELD(AstarFieldQuery, const AstarPoint*, blocked, 24 + POINTER);
FIELD(AstarFieldQuery, uint32_t, penalty_count, 24 + 2 * POINTER);
FIELD(AstarFieldQuery, uint32_t, reserved, 28 + 2 * POINTER);
FIELD(AstarFieldQuery, const AstarPenalty*, penalties, 32 + 2 * POINTER);
FIELD(AstarFieldQuery, const uint32_t*, source_costs, 32 + 3 * POINTER);
SIZE(AstarFieldQuery, 32 + 4 * POINTER);

FIELD(AstarSearchNode, AstarPoint, point, 0);
FIELD(AstarSearchNode, AstarPoint, parent, 8);
FIELD(AstarSearchNode, double, f, 16);
FIELD(AstarSearchNode, double, g, 24);
FIELD(AstarSearchNode, double, h, 32);
SIZE(AstarSearchNode, 40);

FIELD(AstarBakeOptions, uint32_t, struct_size, 0);
FIELD(AstarBakeOptions, uint32_t, reserved, 4);
FIELD(AstarBakeOptions, uint64_t, memory_limit, 8);
SIZE(AstarBakeOptions, 16);

FIELD(AstarPosition, double, x, 0);
FIELD(AstarPosition, double, y, 8);
SIZE(AstarPosition, 16);

FIELD(AstarRouteQuery, uint32_t, struct_size, 0);
FIELD(AstarRouteQuery, uint32_t, flags, 4);
FIELD(AstarRouteQuery, AstarPosition, start, 8);
FIELD(AstarRouteQuery, AstarPosition, goal, 24);
FIELD(AstarRouteQuery, double, radius, 40);
FIELD(AstarRouteQuery, double, max_cost, 48);
FIELD(AstarRouteQuery, double, range, 56);
FIELD(AstarRouteQuery, uint32_t, blocked_count, 64);
FIELD(AstarRouteQuery, uint32_t, penalty_count, 68);
FIELD(AstarRouteQuery, const AstarPoint*, blocked, 72);
FIELD(AstarRouteQuery, const AstarPenalty*, penalties, 72 + POINTER);
FIELD(AstarRouteQuery, const AstarGrid*, sight, 72 + 2 * POINTER);
FIELD(AstarRouteQuery, const uint8_t*, reserved, 72 + 3 * POINTER);
SIZE(AstarRouteQuery, 72 + 4 * POINTER);

FIELD(AstarCrowdOptions, uint32_t, struct_size, 0);
FIELD(AstarCrowdOptions, int32_t, mode, 4);
SIZE(AstarCrowdOptions, 8);

FIELD(AstarUnit, uint32_t, struct_size, 0);
FIELD(AstarUnit, uint32_t, flags, 4);
FIELD(AstarUnit, AstarPosition, position, 8);
FIELD(AstarUnit, double, speed, 24);
FIELD(AstarUnit, double, radius, 32);
FIELD(AstarUnit, uint32_t, team, 40);
FIELD(AstarUnit, uint32_t, kind, 44);
SIZE(AstarUnit, 48);

FIELD(AstarOrder, uint32_t, struct_size, 0);
FIELD(AstarOrder, uint32_t, flags, 4);
FIELD(AstarOrder, AstarPosition, goal, 8);
FIELD(AstarOrder, double, range, 24);
FIELD(AstarOrder, uint32_t, target, 32);
FIELD(AstarOrder, uint32_t, reserved, 36);
SIZE(AstarOrder, 40);

FIELD(AstarUnitState, uint32_t, struct_size, 0);
FIELD(AstarUnitState, AstarStatus, status, 4);
FIELD(AstarUnitState, AstarPosition, position, 8);
FIELD(AstarUnitState, AstarPosition, velocity, 24);
FIELD(AstarUnitState, AstarPoint, cell, 40);
FIELD(AstarUnitState, AstarPoint, next, 48);
FIELD(AstarUnitState, double, progress, 56);
SIZE(AstarUnitState, 64);

FUNCTION(const char*, astar_status_message, AstarStatus);
FUNCTION(const char*, astar_version, void);
FUNCTION(AstarStatus, astar_create, const AstarRect*, const uint8_t*, size_t, const AstarRules*, AstarGrid**);
FUNCTION(AstarStatus, astar_share, const AstarGrid*, const AstarRules*, AstarGrid**);
FUNCTION(void, astar_free, AstarGrid*);
FUNCTION(AstarStatus, astar_bounds, const AstarGrid*, AstarRect*);
FUNCTION(AstarStatus, astar_get_cells, const AstarGrid*, const AstarRect*, uint8_t*, size_t);
FUNCTION(AstarStatus, astar_set_cells, AstarGrid*, const AstarRect*, const uint8_t*, size_t);
FUNCTION(AstarStatus, astar_set_exits, AstarGrid*, const AstarRect*, const uint8_t*, size_t);
FUNCTION(AstarStatus, astar_set_link, AstarGrid*, AstarPoint, AstarPoint, uint32_t);
FUNCTION(AstarStatus, astar_remove_link, AstarGrid*, AstarPoint, AstarPoint);
FUNCTION(AstarStatus, astar_get_exits, const AstarGrid*, const AstarRect*, uint8_t*, size_t);
FUNCTION(AstarStatus, astar_get_links, const AstarGrid*, AstarLink*, size_t, size_t*);
FUNCTION(AstarStatus, astar_set_edge, AstarGrid*, AstarPoint, AstarPoint, uint8_t);
FUNCTION(AstarStatus, astar_get_edge, const AstarGrid*, AstarPoint, AstarPoint, uint8_t*);
FUNCTION(AstarStatus, astar_resize, AstarGrid*, const AstarRect*);
FUNCTION(AstarStatus, astar_save, const AstarGrid*, uint8_t*, size_t, size_t*);
FUNCTION(AstarStatus, astar_load, const uint8_t*, size_t, AstarGrid**);
FUNCTION(AstarStatus, astar_can_see, const AstarGrid*, AstarPoint, AstarPoint, int32_t*);
FUNCTION(AstarStatus, astar_visible_cells, const AstarGrid*, AstarPoint, double, AstarPoint*, size_t, size_t*);
FUNCTION(AstarStatus, astar_closest_open, const AstarGrid*, AstarPoint, AstarPoint*);
FUNCTION(AstarStatus, astar_steps, const AstarGrid*, AstarPoint, AstarStep*, size_t, size_t*);
FUNCTION(AstarStatus, astar_trim_memory, const AstarGrid*);
FUNCTION(AstarStatus, astar_memory_usage, const AstarGrid*, size_t*);
FUNCTION(AstarStatus, astar_find_path, const AstarGrid*, const AstarQuery*, AstarPoint*, size_t, AstarPathInfo*);
FUNCTION(AstarStatus, astar_find_paths, const AstarGrid*, const AstarQuery*, size_t, size_t, AstarPoint*, size_t,
         AstarPathInfo*, size_t);
FUNCTION(AstarStatus, astar_is_reachable, const AstarGrid*, AstarPoint, AstarPoint, int32_t*);
FUNCTION(AstarStatus, astar_line_of_sight, const AstarGrid*, AstarPoint, AstarPoint, int32_t*);
FUNCTION(AstarStatus, astar_check_path, const AstarGrid*, const AstarPoint*, size_t, uint32_t, size_t*);
FUNCTION(AstarStatus, astar_would_block, const AstarGrid*, const AstarPoint*, size_t, const AstarPoint*, size_t,
         AstarPoint, int32_t*);
FUNCTION(AstarStatus, astar_choke_points, const AstarGrid*, const AstarPoint*, size_t, AstarPoint, AstarPoint*, size_t,
         size_t*);
FUNCTION(AstarStatus, astar_find_route, const AstarGrid*, const AstarRouteQuery*, AstarPosition*, size_t,
         AstarPathInfo*);
FUNCTION(AstarStatus, astar_check_route, const AstarGrid*, const AstarPosition*, size_t, double, size_t*);
FUNCTION(AstarStatus, astar_closest_position, const AstarGrid*, AstarPosition, double, AstarPosition*);
FUNCTION(AstarStatus, astar_advance, const AstarGrid*, AstarPosition, AstarPosition, double, AstarPosition*);
FUNCTION(AstarStatus, astar_slide, const AstarGrid*, AstarPosition, AstarPosition, double, AstarPosition*);
FUNCTION(AstarStatus, astar_field_next_position, const AstarField*, AstarPosition, double, AstarPosition*);
FUNCTION(AstarStatus, astar_field_create, const AstarGrid*, const AstarFieldQuery*, AstarField**);
FUNCTION(AstarStatus, astar_field_update, AstarField*, const AstarFieldQuery*);
FUNCTION(void, astar_field_free, AstarField*);
FUNCTION(AstarStatus, astar_field_is_stale, const AstarField*, int32_t*);
FUNCTION(AstarStatus, astar_field_cost, const AstarField*, AstarPoint, double*);
FUNCTION(AstarStatus, astar_field_next, const AstarField*, AstarPoint, AstarPoint*);
FUNCTION(AstarStatus, astar_field_read, const AstarField*, const AstarRect*, double*, AstarPoint*, size_t);
FUNCTION(AstarStatus, astar_field_cells, const AstarField*, AstarPoint*, size_t, size_t*);
FUNCTION(AstarStatus, astar_search_create, const AstarGrid*, const AstarQuery*, AstarSearch**);
FUNCTION(AstarStatus, astar_search_restart, AstarSearch*, const AstarQuery*);
FUNCTION(void, astar_search_free, AstarSearch*);
FUNCTION(AstarStatus, astar_search_step, AstarSearch*, uint32_t);
FUNCTION(AstarStatus, astar_search_path, const AstarSearch*, AstarPoint*, size_t, AstarPathInfo*);
FUNCTION(AstarStatus, astar_search_open, const AstarSearch*, AstarSearchNode*, size_t, size_t*);
FUNCTION(AstarStatus, astar_search_closed, const AstarSearch*, AstarSearchNode*, size_t, size_t*);
FUNCTION(AstarStatus, astar_crowd_create, const AstarGrid*, const AstarCrowdOptions*, AstarCrowd**);
FUNCTION(void, astar_crowd_free, AstarCrowd*);
FUNCTION(AstarStatus, astar_crowd_add_kind, AstarCrowd*, const AstarGrid*, uint32_t*);
FUNCTION(AstarStatus, astar_crowd_add, AstarCrowd*, const AstarUnit*, uint32_t*);
FUNCTION(AstarStatus, astar_crowd_remove, AstarCrowd*, uint32_t);
FUNCTION(AstarStatus, astar_crowd_place, AstarCrowd*, uint32_t, AstarPosition);
FUNCTION(AstarStatus, astar_crowd_set_speed, AstarCrowd*, uint32_t, double);
FUNCTION(AstarStatus, astar_crowd_order, AstarCrowd*, const uint32_t*, size_t, const AstarOrder*);
FUNCTION(AstarStatus, astar_crowd_step, AstarCrowd*);
FUNCTION(AstarStatus, astar_crowd_read, const AstarCrowd*, const uint32_t*, size_t, AstarUnitState*, size_t);
FUNCTION(AstarStatus, astar_crowd_near, const AstarCrowd*, AstarPosition, double, uint32_t*, size_t, size_t*);
FUNCTION(AstarStatus, astar_crowd_save, const AstarCrowd*, uint8_t*, size_t, size_t*);
FUNCTION(AstarStatus, astar_crowd_load, AstarCrowd*, const uint8_t*, size_t);
FUNCTION(AstarStatus, astar_bake, AstarGrid*, const AstarBakeOptions*);
FUNCTION(AstarStatus, astar_is_baked, const AstarGrid*, int32_t*);
FUNCTION(AstarStatus, astar_bake_progress, const AstarGrid*, float*);
FUNCTION(AstarRules, astar_rules, int32_t);
FUNCTION(AstarQuery, astar_query, AstarPoint, AstarPoint);
FUNCTION(AstarRouteQuery, astar_route_query, AstarPosition, AstarPosition, double);
FUNCTION(AstarPathInfo, astar_path_info, void);
FUNCTION(AstarFieldQuery, astar_field_query, const AstarPoint*, uint32_t);
FUNCTION(AstarBakeOptions, astar_bake_options, uint64_t);
