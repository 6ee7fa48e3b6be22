-- Generated from src/ffi by `cargo run --manifest-path bindings/imports/Cargo.toml`.
require("ffi").cdef([[
enum { ASTAR_MOVES_4 = 0 };
enum { ASTAR_MOVES_8 = 1 };
enum { ASTAR_MOVES_8_CUT_CORNERS = 2 };
enum { ASTAR_MOVES_8_SQUEEZE = 3 };
enum { ASTAR_MOVES_HEX_ODD_ROWS = 4 };
enum { ASTAR_MOVES_HEX_EVEN_ROWS = 5 };
enum { ASTAR_MOVES_HEX_ODD_COLUMNS = 6 };
enum { ASTAR_MOVES_HEX_EVEN_COLUMNS = 7 };
enum { ASTAR_MOVES_STAGGERED_ODD_ROWS = 8 };
enum { ASTAR_MOVES_STAGGERED_EVEN_ROWS = 9 };
enum { ASTAR_MOVES_STAGGERED_ODD_COLUMNS = 10 };
enum { ASTAR_MOVES_STAGGERED_EVEN_COLUMNS = 11 };
enum { ASTAR_MOVES_STAGGERED_8_ODD_ROWS = 12 };
enum { ASTAR_MOVES_STAGGERED_8_EVEN_ROWS = 13 };
enum { ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS = 14 };
enum { ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS = 15 };
enum { ASTAR_WAYPOINTS = 1 };
enum { ASTAR_NEAREST = 2 };
enum { ASTAR_SMOOTH = 4 };
enum { ASTAR_COST_ONLY = 8 };
enum { ASTAR_LIMIT_COST = 16 };
enum { ASTAR_ALLOW_BLOCKED_GOAL = 32 };
enum { ASTAR_BLIND = 64 };
enum { ASTAR_FROM_SOURCES = 128 };
enum { ASTAR_IN_RANGE = 256 };
enum { ASTAR_ALLOW_BLOCKED_START = 512 };
enum { ASTAR_GOAL_LIST = 1024 };
enum { ASTAR_FLEE = 2048 };
enum { ASTAR_WRAP_X = 1 };
enum { ASTAR_WRAP_Y = 2 };
enum { ASTAR_EDGE_CLOSED = 255 };
enum { ASTAR_EXIT_DOWN = 1 };
enum { ASTAR_EXIT_LEFT = 2 };
enum { ASTAR_EXIT_UP = 4 };
enum { ASTAR_EXIT_RIGHT = 8 };
enum { ASTAR_EXIT_DOWN_LEFT = 16 };
enum { ASTAR_EXIT_UP_LEFT = 32 };
enum { ASTAR_EXIT_UP_RIGHT = 64 };
enum { ASTAR_EXIT_DOWN_RIGHT = 128 };
enum { ASTAR_EXIT_ALL = 255 };
enum { ASTAR_CROWD_FREE = 0 };
enum { ASTAR_CROWD_TILES = 1 };
enum { ASTAR_MAX_UNITS = 65536 };
enum { ASTAR_ORDER_STOP = 1 };
enum { ASTAR_ORDER_HOLD = 2 };
enum { ASTAR_ORDER_FOLLOW = 4 };
typedef struct AstarCrowd AstarCrowd;
typedef struct AstarField AstarField;
typedef struct AstarGrid AstarGrid;
typedef struct AstarSearch AstarSearch;
typedef int32_t AstarStatus;
typedef struct {
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
} AstarRect;
typedef struct {
  uint32_t struct_size;
  int32_t moves;
  uint32_t agent_size;
  uint32_t reserved;
  const uint8_t *costs;
  const uint8_t *edge_costs;
  double diagonal_cost;
  uint32_t wrap;
  uint32_t floor_height;
} AstarRules;
typedef struct {
  int32_t x;
  int32_t y;
} AstarPoint;
typedef struct {
  AstarPoint from;
  AstarPoint to;
  uint32_t cost;
  uint32_t edge;
} AstarLink;
typedef struct {
  AstarPoint point;
  uint32_t cost;
} AstarPenalty;
typedef struct {
  uint32_t struct_size;
  uint32_t flags;
  AstarPoint start;
  AstarPoint goal;
  double max_cost;
  uint32_t goal_count;
  uint32_t blocked_count;
  const AstarPoint *goals;
  const AstarPoint *blocked;
  double range;
  uint32_t penalty_count;
  uint32_t reserved;
  const AstarPenalty *penalties;
  const AstarGrid *sight;
} AstarQuery;
typedef struct {
  uint32_t struct_size;
  uint32_t point_count;
  double cost;
  uint32_t goal_index;
  int32_t status;
  uint64_t offset;
} AstarPathInfo;
typedef struct {
  AstarPoint point;
  double cost;
} AstarStep;
typedef struct {
  double x;
  double y;
} AstarPosition;
typedef struct {
  uint32_t struct_size;
  uint32_t flags;
  AstarPosition start;
  AstarPosition goal;
  double radius;
  double max_cost;
  double range;
  uint32_t blocked_count;
  uint32_t penalty_count;
  const AstarPoint *blocked;
  const AstarPenalty *penalties;
  const AstarGrid *sight;
  const uint8_t *reserved;
} AstarRouteQuery;
typedef struct {
  uint32_t struct_size;
  uint32_t flags;
  double max_cost;
  uint32_t source_count;
  uint32_t blocked_count;
  const AstarPoint *sources;
  const AstarPoint *blocked;
  uint32_t penalty_count;
  uint32_t reserved;
  const AstarPenalty *penalties;
  const uint32_t *source_costs;
} AstarFieldQuery;
typedef struct {
  AstarPoint point;
  AstarPoint parent;
  double f;
  double g;
  double h;
} AstarSearchNode;
typedef struct {
  uint32_t struct_size;
  int32_t mode;
} AstarCrowdOptions;
typedef struct {
  uint32_t struct_size;
  uint32_t flags;
  AstarPosition position;
  double speed;
  double radius;
  uint32_t team;
  uint32_t kind;
} AstarUnit;
typedef struct {
  uint32_t struct_size;
  uint32_t flags;
  AstarPosition goal;
  double range;
  uint32_t target;
  uint32_t reserved;
} AstarOrder;
typedef struct {
  uint32_t struct_size;
  AstarStatus status;
  AstarPosition position;
  AstarPosition velocity;
  AstarPoint cell;
  AstarPoint next;
  double progress;
} AstarUnitState;
typedef struct {
  uint32_t struct_size;
  uint32_t reserved;
  uint64_t memory_limit;
} AstarBakeOptions;
enum { ASTAR_OK = 0 };
enum { ASTAR_NO_PATH = 1 };
enum { ASTAR_PARTIAL = 2 };
enum { ASTAR_START_BLOCKED = 3 };
enum { ASTAR_GOAL_BLOCKED = 4 };
enum { ASTAR_IN_PROGRESS = 5 };
enum { ASTAR_STALE = 6 };
enum { ASTAR_TOO_FAR = 7 };
enum { ASTAR_ERROR_NULL_POINTER = -1 };
enum { ASTAR_ERROR_INVALID_ARGUMENT = -2 };
enum { ASTAR_ERROR_OUT_OF_BOUNDS = -3 };
enum { ASTAR_ERROR_BUFFER_TOO_SMALL = -4 };
enum { ASTAR_ERROR_TOO_LARGE = -5 };
enum { ASTAR_ERROR_OUT_OF_MEMORY = -6 };
enum { ASTAR_ERROR_INTERNAL = -7 };
enum { ASTAR_ERROR_UNSUPPORTED = -8 };
enum { ASTAR_ERROR_CORRUPT = -9 };
enum { ASTAR_ERROR_NEWER_FORMAT = -10 };
const char *astar_status_message(AstarStatus status);
const char *astar_version(void);
AstarStatus astar_create(const AstarRect *bounds,
                         const uint8_t *cells,
                         size_t cell_count,
                         const AstarRules *rules,
                         AstarGrid **out_grid);
AstarStatus astar_share(const AstarGrid *grid, const AstarRules *rules, AstarGrid **out_grid);
void astar_free(AstarGrid *grid);
AstarStatus astar_bounds(const AstarGrid *grid, AstarRect *out_bounds);
AstarStatus astar_get_cells(const AstarGrid *grid, const AstarRect *area, uint8_t *out_cells, size_t cell_count);
AstarStatus astar_set_cells(AstarGrid *grid, const AstarRect *area, const uint8_t *cells, size_t cell_count);
AstarStatus astar_set_exits(AstarGrid *grid, const AstarRect *area, const uint8_t *exits, size_t cell_count);
AstarStatus astar_get_exits(const AstarGrid *grid, const AstarRect *area, uint8_t *out_exits, size_t cell_count);
AstarStatus astar_resize(AstarGrid *grid, const AstarRect *bounds);
AstarStatus astar_memory_usage(const AstarGrid *grid, size_t *out_bytes);
AstarStatus astar_trim_memory(const AstarGrid *grid);
AstarStatus astar_set_link(AstarGrid *grid, AstarPoint from, AstarPoint to, uint32_t cost);
AstarStatus astar_remove_link(AstarGrid *grid, AstarPoint from, AstarPoint to);
AstarStatus astar_get_links(const AstarGrid *grid, AstarLink *out_links, size_t capacity, size_t *out_count);
AstarStatus astar_set_edge(AstarGrid *grid, AstarPoint from, AstarPoint to, uint8_t value);
AstarStatus astar_get_edge(const AstarGrid *grid, AstarPoint from, AstarPoint to, uint8_t *out_value);
AstarStatus astar_save(const AstarGrid *grid, uint8_t *out_bytes, size_t capacity, size_t *out_count);
AstarStatus astar_load(const uint8_t *bytes, size_t count, AstarGrid **out_grid);
AstarStatus astar_find_path(const AstarGrid *grid,
                            const AstarQuery *query,
                            AstarPoint *out_points,
                            size_t capacity,
                            AstarPathInfo *out_info);
AstarStatus astar_find_paths(const AstarGrid *grid,
                             const AstarQuery *queries,
                             size_t query_stride,
                             size_t count,
                             AstarPoint *out_points,
                             size_t capacity,
                             AstarPathInfo *out_infos,
                             size_t info_stride);
AstarStatus astar_is_reachable(const AstarGrid *grid, AstarPoint start, AstarPoint goal, int32_t *out_reachable);
AstarStatus astar_line_of_sight(const AstarGrid *grid, AstarPoint from, AstarPoint to, int32_t *out_clear);
AstarStatus astar_can_see(const AstarGrid *grid, AstarPoint from, AstarPoint to, int32_t *out_visible);
AstarStatus astar_visible_cells(const AstarGrid *grid,
                                AstarPoint eye,
                                double range,
                                AstarPoint *out_points,
                                size_t capacity,
                                size_t *out_count);
AstarStatus astar_closest_open(const AstarGrid *grid, AstarPoint point, AstarPoint *out_point);
AstarStatus astar_steps(const AstarGrid *grid,
                        AstarPoint from,
                        AstarStep *out_steps,
                        size_t capacity,
                        size_t *out_count);
AstarStatus astar_check_path(const AstarGrid *grid,
                             const AstarPoint *points,
                             size_t point_count,
                             uint32_t flags,
                             size_t *out_legal_count);
AstarStatus astar_would_block(const AstarGrid *grid,
                              const AstarPoint *cells,
                              size_t cell_count,
                              const AstarPoint *starts,
                              size_t start_count,
                              AstarPoint goal,
                              int32_t *out_blocks);
AstarStatus astar_choke_points(const AstarGrid *grid,
                               const AstarPoint *starts,
                               size_t start_count,
                               AstarPoint goal,
                               AstarPoint *out_points,
                               size_t capacity,
                               size_t *out_count);
AstarStatus astar_find_route(const AstarGrid *grid,
                             const AstarRouteQuery *query,
                             AstarPosition *out_positions,
                             size_t capacity,
                             AstarPathInfo *out_info);
AstarStatus astar_check_route(const AstarGrid *grid,
                              const AstarPosition *positions,
                              size_t position_count,
                              double radius,
                              size_t *out_legal_count);
AstarStatus astar_closest_position(const AstarGrid *grid,
                                   AstarPosition position,
                                   double radius,
                                   AstarPosition *out_position);
AstarStatus astar_advance(const AstarGrid *grid,
                          AstarPosition from,
                          AstarPosition to,
                          double radius,
                          AstarPosition *out_position);
AstarStatus astar_slide(const AstarGrid *grid,
                        AstarPosition from,
                        AstarPosition to,
                        double radius,
                        AstarPosition *out_position);
AstarStatus astar_field_next_position(const AstarField *field,
                                      AstarPosition position,
                                      double radius,
                                      AstarPosition *out_position);
AstarStatus astar_field_create(const AstarGrid *grid, const AstarFieldQuery *query, AstarField **out_field);
AstarStatus astar_field_update(AstarField *field, const AstarFieldQuery *query);
void astar_field_free(AstarField *field);
AstarStatus astar_field_is_stale(const AstarField *field, int32_t *out_stale);
AstarStatus astar_field_cost(const AstarField *field, AstarPoint point, double *out_cost);
AstarStatus astar_field_next(const AstarField *field, AstarPoint point, AstarPoint *out_next);
AstarStatus astar_field_read(const AstarField *field,
                             const AstarRect *area,
                             double *out_costs,
                             AstarPoint *out_next,
                             size_t cell_count);
AstarStatus astar_field_cells(const AstarField *field, AstarPoint *out_points, size_t capacity, size_t *out_count);
AstarStatus astar_search_create(const AstarGrid *grid, const AstarQuery *query, AstarSearch **out_search);
AstarStatus astar_search_restart(AstarSearch *search, const AstarQuery *query);
void astar_search_free(AstarSearch *search);
AstarStatus astar_search_step(AstarSearch *search, uint32_t budget);
AstarStatus astar_search_path(const AstarSearch *search,
                              AstarPoint *out_points,
                              size_t capacity,
                              AstarPathInfo *out_info);
AstarStatus astar_search_open(const AstarSearch *search,
                              AstarSearchNode *out_nodes,
                              size_t capacity,
                              size_t *out_count);
AstarStatus astar_search_closed(const AstarSearch *search,
                                AstarSearchNode *out_nodes,
                                size_t capacity,
                                size_t *out_count);
AstarStatus astar_crowd_create(const AstarGrid *grid, const AstarCrowdOptions *options, AstarCrowd **out_crowd);
void astar_crowd_free(AstarCrowd *crowd);
AstarStatus astar_crowd_add_kind(AstarCrowd *crowd, const AstarGrid *grid, uint32_t *out_kind);
AstarStatus astar_crowd_add(AstarCrowd *crowd, const AstarUnit *unit, uint32_t *out_id);
AstarStatus astar_crowd_remove(AstarCrowd *crowd, uint32_t id);
AstarStatus astar_crowd_place(AstarCrowd *crowd, uint32_t id, AstarPosition position);
AstarStatus astar_crowd_set_speed(AstarCrowd *crowd, uint32_t id, double speed);
AstarStatus astar_crowd_order(AstarCrowd *crowd, const uint32_t *ids, size_t count, const AstarOrder *order);
AstarStatus astar_crowd_step(AstarCrowd *crowd);
AstarStatus astar_crowd_read(const AstarCrowd *crowd,
                             const uint32_t *ids,
                             size_t count,
                             AstarUnitState *out_states,
                             size_t stride);
AstarStatus astar_crowd_near(const AstarCrowd *crowd,
                             AstarPosition position,
                             double distance,
                             uint32_t *out_ids,
                             size_t capacity,
                             size_t *out_count);
AstarStatus astar_crowd_save(const AstarCrowd *crowd, uint8_t *out_bytes, size_t capacity, size_t *out_count);
AstarStatus astar_crowd_load(AstarCrowd *crowd, const uint8_t *bytes, size_t count);
AstarStatus astar_bake(AstarGrid *grid, const AstarBakeOptions *options);
AstarStatus astar_is_baked(const AstarGrid *grid, int32_t *out_baked);
AstarStatus astar_bake_progress(const AstarGrid *grid, float *out_progress);
]])
