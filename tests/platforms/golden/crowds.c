// Crowds in the golden hash: every unit's state in every tick, and the saved bytes.
#include "golden.h"

enum { UNITS = 48, SIDE = 28, TICKS = 160 };

static void fold_number(int64_t number) { tally.hash = (tally.hash ^ (uint64_t)number) * 0x100000001b3U; }

static AstarPosition random_position(AstarRect bounds) {
    const AstarPoint point = random_point(bounds);
    const AstarPosition position = {point.x + 0.25, point.y + 0.625};
    return position;
}

static void give_order(AstarCrowd* crowd, const uint32_t* ids, AstarRect bounds) {
    static const uint32_t flags[] = {0, 0, 0, 0, 0, ASTAR_ORDER_STOP, ASTAR_ORDER_HOLD, ASTAR_ORDER_FOLLOW};
    AstarOrder order = {sizeof order, 0, {0, 0}, 0, ids[0], 0};
    order.goal = random_position(bounds);
    order.flags = flags[random_below(8)];
    order.range = random_below(4) == 0 ? 3 : 0;
    const int32_t first = 1 + random_below(UNITS - 1);
    const int32_t count = order.flags == ASTAR_ORDER_HOLD ? 1 : 1 + random_below(UNITS - first);
    fold_status(astar_crowd_order(crowd, ids + first, (size_t)count, &order));
}

static void fold_states(const AstarCrowd* crowd, const uint32_t* ids) {
    static AstarUnitState states[UNITS];
    states[0].struct_size = sizeof states[0];
    fold_status(astar_crowd_read(crowd, ids, UNITS, states, sizeof states[0]));
    for (int i = 0; i < UNITS; i++) {
        fold_number(states[i].status);
        fold_number((int64_t)(states[i].position.x * 65536));
        fold_number((int64_t)(states[i].position.y * 65536));
    }
}

static void reload_crowd(AstarCrowd* crowd) {
    static uint8_t bytes[1 << 16];
    size_t count = 0;
    fold_status(astar_crowd_save(crowd, bytes, sizeof bytes, &count));
    for (size_t i = 0; i < count && i < sizeof bytes; i++) fold_number(bytes[i]);
    fold_status(astar_crowd_load(crowd, bytes, count));
}

static void play_crowd(int32_t mode, int32_t moves, Style style, uint32_t wrap) {
    static uint8_t cells[SIDE * SIDE];
    static uint32_t ids[UNITS];
    const AstarRect bounds = {-9, -4, SIDE, SIDE};
    AstarRules rules = astar_rules(moves);
    rules.wrap = wrap;
    const AstarCrowdOptions options = {sizeof options, mode};
    AstarGrid* grid;
    AstarCrowd* crowd;
    draw_map(style, bounds, cells);
    fold_status(astar_create(&bounds, cells, sizeof cells, &rules, &grid));
    fold_status(astar_crowd_create(grid, &options, &crowd));
    for (int i = 0; i < UNITS; i++) {
        AstarUnit unit = {sizeof unit, 0, {0, 0}, 0.125 * (1 + i % 4), 0.25 + 0.0625 * (i % 3), i % 16 == 15, 0};
        unit.position = random_position(bounds);
        fold_status(astar_crowd_add(crowd, &unit, &ids[i]));
    }
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick < 4 || tick % 16 == 0) give_order(crowd, ids, bounds);
        if (tick % 20 == 10) {
            const AstarPoint point = random_point(bounds);
            const AstarRect area = {point.x, point.y, 1, 1};
            const uint8_t value = (uint8_t)random_below(2);
            fold_status(astar_set_cells(grid, &area, &value, 1));
        }
        if (tick % 50 == 30) reload_crowd(crowd);
        fold_status(astar_crowd_step(crowd));
        fold_states(crowd, ids);
    }
    astar_free(grid);
    astar_crowd_free(crowd);
}

void play_crowds(void) {
    for (int32_t moves = ASTAR_MOVES_4; moves <= ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS; moves++) {
        play_crowd(ASTAR_CROWD_TILES, moves, moves % 2 ? ROOMS : PUDDLES, 0);
        if (moves > ASTAR_MOVES_8_SQUEEZE) continue;
        play_crowd(ASTAR_CROWD_FREE, moves, ROOMS, 0);
        play_crowd(ASTAR_CROWD_FREE, moves, PUDDLES, moves % 2 ? ASTAR_WRAP_X | ASTAR_WRAP_Y : 0);
    }
}
