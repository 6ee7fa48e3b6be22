// Times each call on a small and a large map. The benchmarks of the bindings have the same rows, to be compared with
// these.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "astar.h"

enum { SIDE = 512, CELLS = SIDE * SIDE, UNITS = 10000, BATCH = 10, SAVE = 1 << 24, ROUNDS = 5 };

typedef struct {
    AstarRect area;
    size_t size, units;
    AstarPoint start, goal;
    AstarPosition from, to, ahead;
    AstarRules rules;
    AstarQuery query;
    AstarFieldQuery sources;
    AstarGrid* grid;
} Scene;

typedef struct {
    clock_t began;
    int calls, left, rounds;
    double best;
} Timer;

static uint8_t cells[CELLS], bytes[SAVE];
static AstarPoint path[CELLS], points[CELLS];
static const double RADIUS = 0.25;

// Whether to make one more call. It keeps the best mean of the rounds that took 5 ms or more.
static int again(Timer* timer) {
    if (timer->left-- > 0) return 1;
    const double seconds = timer->calls ? (double)(clock() - timer->began) / CLOCKS_PER_SEC : 0;
    if (seconds < 0.005)
        timer->calls = timer->calls ? 2 * timer->calls : 1;
    else if (timer->rounds++ == 0 || seconds / timer->calls < timer->best)
        timer->best = seconds / timer->calls;
    timer->left = timer->calls - 1;
    timer->began = clock();
    return timer->rounds <= ROUNDS;
}

static void ok(AstarStatus status) {
    if (status >= 0) return;
    fprintf(stderr, "%s\n", astar_status_message(status));
    exit(1);
}

#define TIME(name, ...)                                  \
    do {                                                 \
        Timer timer = {0, 0, 0, 0, 0};                   \
        while (again(&timer)) __VA_ARGS__;               \
        printf("%-24s%12.3f\n", name, 1e6 * timer.best); \
    } while (0)

static void time_queries(const Scene* s) {
    static AstarPosition route[CELLS];
    const AstarPoint corner = {0, 0};
    const AstarPenalty penalty = {{0, 1}, 9};
    const AstarRouteQuery request = astar_route_query(s->from, s->to, RADIUS);
    AstarQuery batch[BATCH], rich = s->query;
    AstarPathInfo infos[BATCH], info = astar_path_info(), bends = info;
    for (int i = 0; i < BATCH; i++) batch[i] = s->query, infos[i] = info;
    rich.blocked = &corner, rich.blocked_count = 1, rich.penalties = &penalty, rich.penalty_count = 1;
    AstarStep steps[8];
    AstarPosition position;
    int32_t yes;
    size_t count;
    TIME("find_path, options", ok(astar_find_path(s->grid, &rich, path, CELLS, &info)));
    TIME("find_path", ok(astar_find_path(s->grid, &s->query, path, CELLS, &info)));
    TIME("find_paths", ok(astar_find_paths(s->grid, batch, sizeof *batch, BATCH, points, CELLS, infos, sizeof info)));
    TIME("is_reachable", ok(astar_is_reachable(s->grid, s->start, s->goal, &yes)));
    TIME("line_of_sight", ok(astar_line_of_sight(s->grid, s->start, s->goal, &yes)));
    TIME("can_see", ok(astar_can_see(s->grid, s->start, s->goal, &yes)));
    TIME("visible_cells", ok(astar_visible_cells(s->grid, s->start, s->area.width / 4.0, points, CELLS, &count)));
    TIME("closest_open", ok(astar_closest_open(s->grid, s->goal, points)));
    TIME("steps", ok(astar_steps(s->grid, s->start, steps, 8, &count)));
    TIME("check_path", ok(astar_check_path(s->grid, path, info.point_count, 0, &count)));
    TIME("would_block", ok(astar_would_block(s->grid, path + 4, 1, &s->start, 1, s->goal, &yes)));
    TIME("choke_points", ok(astar_choke_points(s->grid, &s->start, 1, s->goal, points, CELLS, &count)));
    TIME("find_route", ok(astar_find_route(s->grid, &request, route, CELLS, &bends)));
    TIME("check_route", ok(astar_check_route(s->grid, route, bends.point_count, RADIUS, &count)));
    TIME("closest_position", ok(astar_closest_position(s->grid, s->ahead, RADIUS, &position)));
    TIME("advance", ok(astar_advance(s->grid, s->from, s->ahead, RADIUS, &position)));
    TIME("slide", ok(astar_slide(s->grid, s->from, s->ahead, RADIUS, &position)));
}

static void time_fields_and_searches(const Scene* s) {
    static double costs[CELLS];
    static AstarSearchNode nodes[CELLS];
    AstarField* field;
    AstarSearch* search;
    AstarPathInfo info = astar_path_info();
    AstarPosition position;
    int32_t yes;
    size_t count;
    TIME("field_create", ok(astar_field_create(s->grid, &s->sources, &field)), astar_field_free(field));
    ok(astar_field_create(s->grid, &s->sources, &field));
    TIME("field_update, unchanged", ok(astar_field_update(field, &s->sources)));
    TIME("field_is_stale", ok(astar_field_is_stale(field, &yes)));
    TIME("field_cost", ok(astar_field_cost(field, s->start, costs)));
    TIME("field_next", ok(astar_field_next(field, s->start, points)));
    TIME("field_next_position", ok(astar_field_next_position(field, s->from, RADIUS, &position)));
    TIME("field_read", ok(astar_field_read(field, &s->area, costs, NULL, s->size)));
    TIME("field_cells", ok(astar_field_cells(field, points, CELLS, &count)));
    astar_field_free(field);
    TIME("search_create", ok(astar_search_create(s->grid, &s->query, &search)), astar_search_free(search));
    ok(astar_search_create(s->grid, &s->query, &search));
    TIME("search_restart, step", ok(astar_search_restart(search, &s->query)), ok(astar_search_step(search, CELLS)));
    TIME("search_path", ok(astar_search_path(search, points, CELLS, &info)));
    TIME("search_open", ok(astar_search_open(search, nodes, CELLS, &count)));
    TIME("search_closed", ok(astar_search_closed(search, nodes, CELLS, &count)));
    astar_search_free(search);
}

static void time_crowds(const Scene* s) {
    static uint32_t ids[UNITS], near[UNITS];
    static AstarUnitState states[UNITS];
    const size_t in_a_row = (size_t)s->area.width / 2;
    AstarCrowd* crowd;
    AstarUnit unit = {sizeof unit, 0, {0, 0}, 0, 0, 0, 0};
    const AstarOrder stop = {sizeof stop, ASTAR_ORDER_STOP, {0, 0}, 0, 0, 0};
    uint32_t id;
    size_t count;
    states->struct_size = sizeof *states;
    TIME("crowd_create, add_kind", ok(astar_crowd_create(s->grid, NULL, &crowd)),
         ok(astar_crowd_add_kind(crowd, s->grid, &id)), astar_crowd_free(crowd));
    ok(astar_crowd_create(s->grid, NULL, &crowd));
    for (size_t i = 0; i < s->units; i++) {
        const size_t row = i / in_a_row;
        unit.position = (AstarPosition){2.0 * (double)(i % in_a_row) + 1.5, (double)row + 2.5};
        ok(astar_crowd_add(crowd, &unit, ids + i));
    }
    unit.position = s->to;
    TIME("crowd_step, at rest", ok(astar_crowd_step(crowd)));
    TIME("crowd_read, one", ok(astar_crowd_read(crowd, ids, 1, states, sizeof *states)));
    TIME("crowd_read", ok(astar_crowd_read(crowd, ids, s->units, states, sizeof *states)));
    TIME("crowd_near", ok(astar_crowd_near(crowd, s->from, 8, near, UNITS, &count)));
    TIME("crowd_save", ok(astar_crowd_save(crowd, bytes, SAVE, &count)));
    TIME("crowd_load", ok(astar_crowd_load(crowd, bytes, count)));
    TIME("crowd_order", ok(astar_crowd_order(crowd, ids, s->units, &stop)));
    TIME("crowd_place", ok(astar_crowd_place(crowd, *ids, s->from)));
    TIME("crowd_set_speed", ok(astar_crowd_set_speed(crowd, *ids, 0.5)));
    TIME("crowd_add, remove", ok(astar_crowd_add(crowd, &unit, &id)), ok(astar_crowd_remove(crowd, id)));
    astar_crowd_free(crowd);
}

static void time_maps(const Scene* s) {
    const AstarRect one = {2, 2, 1, 1}, wider = {0, 0, s->area.width + 1, s->area.height};
    const AstarPoint beside = {1, 2};
    const uint8_t wall = 0, floor = 1, exits = ASTAR_EXIT_ALL;
    AstarGrid* other;
    AstarRect bounds;
    AstarLink link;
    int32_t yes;
    float progress;
    size_t count;
    TIME("create", ok(astar_create(&s->area, cells, s->size, &s->rules, &other)), astar_free(other));
    TIME("share", ok(astar_share(s->grid, NULL, &other)), astar_free(other));
    TIME("save", ok(astar_save(s->grid, bytes, SAVE, &count)));
    TIME("load", ok(astar_load(bytes, count, &other)), astar_free(other));
    TIME("bounds", ok(astar_bounds(s->grid, &bounds)));
    TIME("get_cells, one", ok(astar_get_cells(s->grid, &one, bytes, 1)));
    TIME("get_cells", ok(astar_get_cells(s->grid, &s->area, bytes, s->size)));
    TIME("get_exits", ok(astar_get_exits(s->grid, &s->area, bytes, s->size)));
    TIME("set_cells, unchanged", ok(astar_set_cells(s->grid, &s->area, cells, s->size)));
    TIME("set_cells, one twice", ok(astar_set_cells(s->grid, &one, &wall, 1)),
         ok(astar_set_cells(s->grid, &one, &floor, 1)));
    TIME("set_exits, one", ok(astar_set_exits(s->grid, &one, &exits, 1)));
    TIME("set_edge", ok(astar_set_edge(s->grid, s->start, beside, 0)));
    TIME("get_edge", ok(astar_get_edge(s->grid, s->start, beside, bytes)));
    TIME("remove_link, set_link", ok(astar_remove_link(s->grid, s->start, s->goal)),
         ok(astar_set_link(s->grid, s->start, s->goal, 9)));
    TIME("get_links", ok(astar_get_links(s->grid, &link, 1, &count)));
    TIME("memory_usage", ok(astar_memory_usage(s->grid, &count)));
    TIME("trim_memory", ok(astar_trim_memory(s->grid)));
    TIME("is_baked", ok(astar_is_baked(s->grid, &yes)));
    TIME("bake_progress", ok(astar_bake_progress(s->grid, &progress)));
    TIME("resize, twice", ok(astar_resize(s->grid, &wider)), ok(astar_resize(s->grid, &s->area)));
    TIME("create, bake", ok(astar_create(&s->area, cells, s->size, &s->rules, &other)), ok(astar_bake(other, NULL)),
         astar_free(other));
}

static void time_all(int side, AstarPoint goal, size_t units) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) cells[y * side + x] = x % 8 != 4 || (y + 5 * (x / 8)) % 16 >= 12;
    Scene s = {.area = {0, 0, side, side}, .size = (size_t)side * (size_t)side, .units = units, .start = {1, 1}};
    s.goal = goal, s.query = astar_query(s.start, goal), s.sources = astar_field_query(&goal, 1);
    s.from = (AstarPosition){1.5, 1.5}, s.ahead = (AstarPosition){4.5, 2.5};
    s.to = (AstarPosition){goal.x + 0.5, goal.y + 0.5}, s.rules = astar_rules(ASTAR_MOVES_8);
    ok(astar_create(&s.area, cells, s.size, &s.rules, &s.grid));
    printf("microseconds on %d x %d, with %zu units\n", side, side, units);
    time_queries(&s);
    time_fields_and_searches(&s);
    time_crowds(&s);
    time_maps(&s);
    astar_free(s.grid);
}

int main(void) {
    time_all(32, (AstarPoint){10, 6}, 10);
    time_all(SIDE, (AstarPoint){510, 500}, UNITS);
    return 0;
}
