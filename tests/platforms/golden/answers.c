// Asks a grid every kind of question, and folds each answer into the tally.
#include "golden.h"

Tally tally = {14695981039346656037U, 0, 0, 0, 0, 0, 0, 0, 0};

static AstarPoint points[MAX_CELLS];
static double costs[MAX_CELLS];

// Costs from here on do not fit in the block search's 32-bit lanes.
static int is_wide(double cost) { return cost > 910000 && cost < 1e18; }

static void fold(uint64_t value) {
    tally.hash = (tally.hash ^ value) * 0x9E3779B97F4A7C15U;
    tally.hash ^= tally.hash >> 29;
}

static void fold_cost(double cost) {
    const union {
        double cost;
        uint64_t bits;
    } same = {cost};
    fold(same.bits);
}

static void fold_points(size_t count) {
    fold(count);
    for (size_t i = 0; i < count; i++) fold((uint64_t)(uint32_t)points[i].x << 32 | (uint32_t)points[i].y);
}

// A refusal that is the same everywhere would keep the hash and test nothing, so errors are counted.
void fold_status(AstarStatus status) {
    fold((uint32_t)status);
    tally.errors += status < 0;
}

static void fold_path(AstarStatus status, AstarPathInfo info, uint32_t flags) {
    fold_status(status);
    fold_cost(info.cost);
    fold(info.goal_index);
    fold_points(info.point_count);
    *(flags & ASTAR_SMOOTH ? &tally.smoothed : &tally.paths) += info.point_count > 1;
    tally.wide_answers += (uint64_t)is_wide(info.cost);
}

static AstarQuery random_query(AstarRect bounds, uint32_t flags) {
    const AstarPoint start = random_point(bounds);
    AstarQuery query = astar_query(start, random_point(bounds));
    query.flags = flags;
    if (flags & ASTAR_LIMIT_COST) query.max_cost = random_below(400) / 4.0;
    return query;
}

static void ask_path(const AstarGrid* grid, AstarQuery query) {
    AstarPathInfo info = astar_path_info();
    const AstarStatus status = astar_find_path(grid, &query, points, MAX_CELLS, &info);
    fold_path(status, info, query.flags);
}

static void ask_paths(const AstarGrid* grid, AstarRect bounds) {
    static const uint32_t flags[] = {0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     ASTAR_WAYPOINTS,
                                     ASTAR_SMOOTH,
                                     ASTAR_SMOOTH,
                                     ASTAR_SMOOTH | ASTAR_NEAREST,
                                     ASTAR_NEAREST,
                                     ASTAR_LIMIT_COST | ASTAR_NEAREST,
                                     ASTAR_ALLOW_BLOCKED_GOAL};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) ask_path(grid, random_query(bounds, flags[i]));

    AstarPoint others[6];
    for (int i = 0; i < 6; i++) others[i] = random_point(bounds);
    AstarQuery query = random_query(bounds, 0);
    query.blocked = others;
    query.blocked_count = 3;
    ask_path(grid, query);
    query.goals = others + 3;
    query.goal_count = 3;
    ask_path(grid, query);
}

static void ask_in_steps(const AstarGrid* grid, AstarRect bounds) {
    const AstarQuery query = random_query(bounds, 0);
    AstarSearch* search;
    fold_status(astar_search_create(grid, &query, &search));
    while (astar_search_step(search, 50) == ASTAR_IN_PROGRESS) fold(1);
    AstarPathInfo info = astar_path_info();
    const AstarStatus status = astar_search_path(search, points, MAX_CELLS, &info);
    fold_path(status, info, 0);
    astar_search_free(search);
}

static void ask_field(const AstarGrid* grid, AstarRect bounds, uint32_t flags) {
    AstarPoint sources[2];
    for (int i = 0; i < 2; i++) sources[i] = random_point(bounds);
    AstarFieldQuery query = astar_field_query(sources, 2);
    query.flags = flags;
    if (flags & ASTAR_LIMIT_COST) query.max_cost = 5 + random_below(40);
    AstarField* field;
    fold_status(astar_field_create(grid, &query, &field));
    fold_field(field, bounds);
    astar_field_free(field);
}

void fold_field(const AstarField* field, AstarRect bounds) {
    size_t count = (size_t)bounds.width * (size_t)bounds.height;
    fold_status(astar_field_read(field, &bounds, costs, points, count));
    fold_points(count);
    int has_wide_costs = 0;
    for (size_t i = 0; i < count; i++) {
        fold_cost(costs[i]);
        has_wide_costs |= is_wide(costs[i]);
    }
    tally.wide_answers += (uint64_t)has_wide_costs;
    fold_status(astar_field_cells(field, points, MAX_CELLS, &count));
    fold_points(count);
    tally.fields += count > 2;
}

static void ask_questions(const AstarGrid* grid, AstarRect bounds) {
    const AstarQuery query = random_query(bounds, 0);
    int32_t yes = 0;
    fold_status(astar_is_reachable(grid, query.start, query.goal, &yes));
    fold((uint32_t)yes);
    fold_status(astar_line_of_sight(grid, query.start, query.goal, &yes));
    fold((uint32_t)yes);
}

static void ask_about_sight(const AstarGrid* grid, AstarRect bounds) {
    AstarQuery query = random_query(bounds, ASTAR_IN_RANGE);
    query.range = random_below(24) / 2.0;
    ask_path(grid, query);
    query.sight = grid;
    ask_path(grid, query);
    size_t count = 0;
    fold_status(astar_visible_cells(grid, query.start, query.range, points, MAX_CELLS, &count));
    fold_points(count);
    int32_t yes = 0;
    fold_status(astar_can_see(grid, query.start, query.goal, &yes));
    fold((uint32_t)yes);
}

static void ask_with_penalties(const AstarGrid* grid, AstarRect bounds, uint32_t field_flags) {
    AstarPenalty penalties[40];
    for (int i = 0; i < 40; i++) {
        penalties[i].point = random_point(bounds);
        penalties[i].cost = (uint32_t)random_below(12);
    }
    AstarQuery query = random_query(bounds, ASTAR_ALLOW_BLOCKED_START);
    query.penalties = penalties;
    query.penalty_count = 40;
    ask_path(grid, query);

    const AstarPoint sources[2] = {query.start, query.goal};
    const uint32_t source_costs[2] = {0, 5};
    AstarFieldQuery field_query = astar_field_query(sources, 2);
    field_query.flags = field_flags;
    field_query.source_costs = source_costs;
    field_query.penalties = penalties;
    field_query.penalty_count = 40;
    AstarField* field;
    fold_status(astar_field_create(grid, &field_query, &field));
    fold_field(field, bounds);
    astar_field_free(field);
}

void ask_what_the_game_means(const AstarGrid* grid, AstarRect bounds) {
    ask_about_sight(grid, bounds);
    ask_with_penalties(grid, bounds, 0);
    ask_with_penalties(grid, bounds, ASTAR_FLEE);
    fold_status(astar_closest_open(grid, random_point(bounds), points));
    fold_points(1);
    AstarStep steps[16];
    size_t count = 0;
    fold_status(astar_steps(grid, points[0], steps, 16, &count));
    for (size_t i = 0; i < count; i++) fold_cost(steps[i].cost);
}

AstarGrid* save_and_load(const AstarGrid* grid) {
    static uint8_t bytes[2 * MAX_CELLS];
    size_t count = 0;
    fold_status(astar_save(grid, bytes, sizeof bytes, &count));
    for (size_t i = 0; i < count; i++) fold(bytes[i]);
    AstarGrid* loaded;
    fold_status(astar_load(bytes, count, &loaded));
    return loaded;
}

static AstarPosition random_position(AstarRect bounds) {
    const AstarPoint cell = random_point(bounds);
    AstarPosition position;
    position.x = (1000 * cell.x + random_below(1000)) / 1000.0;
    position.y = (1000 * cell.y + random_below(1000)) / 1000.0;
    return position;
}

static void fold_position(AstarStatus status, const AstarPosition* position) {
    fold_status(status);
    fold_cost(position->x);
    fold_cost(position->y);
}

static void ask_routes(const AstarGrid* grid, AstarRect bounds) {
    static AstarPosition route[MAX_CELLS / 4];
    const AstarPosition start = random_position(bounds);
    const AstarPoint blocked = random_point(bounds);
    const AstarPenalty penalty = {random_point(bounds), 4};
    AstarRouteQuery query = astar_route_query(start, start, random_below(11) / 20.0);
    AstarPosition at;
    const AstarStatus fit = astar_closest_position(grid, start, query.radius, &at);
    if (fit == ASTAR_ERROR_UNSUPPORTED) return;
    fold_position(fit, &at);
    for (uint32_t round = 0; round < 4; round++) {
        query.goal = random_position(bounds);
        query.flags = round == 0 ? 0 : round == 1 ? ASTAR_IN_RANGE : ASTAR_NEAREST;
        query.blocked = &blocked;
        query.blocked_count = round / 3;
        query.penalties = &penalty;
        query.penalty_count = round % 2;
        query.range = 2.5;
        AstarPathInfo info = astar_path_info();
        fold_status(astar_find_route(grid, &query, route, MAX_CELLS / 4, &info));
        fold_cost(info.cost);
        for (uint32_t i = 0; i < info.point_count; i++) fold_position(ASTAR_OK, &route[i]);
        tally.routes += info.point_count > 1;
        size_t count = 0;
        fold_status(astar_check_route(grid, route, info.point_count, 0.3, &count));
        fold(count);
        fold_position(astar_advance(grid, start, query.goal, query.radius, &at), &at);
        fold_position(astar_slide(grid, start, query.goal, query.radius, &at), &at);
    }
    const AstarFieldQuery toward = astar_field_query(&blocked, 1);
    AstarField* field;
    fold_status(astar_field_create(grid, &toward, &field));
    fold_position(astar_field_next_position(field, start, query.radius, &at), &at);
    astar_field_free(field);
}

void ask_everything(const AstarGrid* grid, AstarRect bounds) {
    ask_paths(grid, bounds);
    ask_in_steps(grid, bounds);
    ask_field(grid, bounds, 0);
    ask_field(grid, bounds, ASTAR_FROM_SOURCES | ASTAR_LIMIT_COST);
    ask_questions(grid, bounds);
    ask_routes(grid, bounds);
}
