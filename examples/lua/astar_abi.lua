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
enum { ASTAR_GOAL_LIST = 1024 };
enum { ASTAR_EXIT_DOWN = 1 };
enum { ASTAR_EXIT_LEFT = 2 };
enum { ASTAR_EXIT_UP = 4 };
enum { ASTAR_EXIT_RIGHT = 8 };
enum { ASTAR_EXIT_DOWN_LEFT = 16 };
enum { ASTAR_EXIT_UP_LEFT = 32 };
enum { ASTAR_EXIT_UP_RIGHT = 64 };
enum { ASTAR_EXIT_DOWN_RIGHT = 128 };
enum { ASTAR_EXIT_ALL = 255 };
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
} AstarRules;
typedef struct {
  int32_t x;
  int32_t y;
} AstarPoint;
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
  uint32_t struct_size;
  uint32_t flags;
  double max_cost;
  uint32_t source_count;
  uint32_t blocked_count;
  const AstarPoint *sources;
  const AstarPoint *blocked;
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
AstarStatus astar_set_link(AstarGrid *grid, AstarPoint from, AstarPoint to, uint32_t cost);
AstarStatus astar_remove_link(AstarGrid *grid, AstarPoint from, AstarPoint to);
AstarStatus astar_memory_usage(const AstarGrid *grid, size_t *out_bytes);
AstarStatus astar_trim_memory(const AstarGrid *grid);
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
AstarStatus astar_bake(AstarGrid *grid, const AstarBakeOptions *options);
AstarStatus astar_is_baked(const AstarGrid *grid, int32_t *out_baked);
AstarStatus astar_bake_progress(const AstarGrid *grid, float *out_progress);
]])
