// Takes maps of every rule and style through bakes and edits.
#include "golden.h"

static uint8_t cells[MAX_CELLS];

static void bake(AstarGrid* grid, uint64_t memory_limit) {
    const AstarBakeOptions options = astar_bake_options(memory_limit);
    const AstarStatus status = astar_bake(grid, &options);
    tally.bakes += status == ASTAR_OK;
    // Whether a bake fits must not depend on the size of a pointer.
    fold_status(status == ASTAR_ERROR_TOO_LARGE ? ASTAR_TOO_FAR : status);
}

// Copying values from elsewhere keeps a uniform map uniform. A field with an unchanged query is repaired meanwhile.
static void edit_cells(AstarGrid* grid, AstarRect bounds) {
    AstarPoint sources[3];
    for (int i = 0; i < 3; i++) sources[i] = random_point(bounds);
    const AstarFieldQuery query = astar_field_query(sources, 3);
    AstarField* field;
    fold_status(astar_field_create(grid, &query, &field));
    for (int edit = 1; edit <= 12; edit++) {
        const AstarPoint at = random_point(bounds);
        const AstarRect area = {at.x, at.y, 1, 1};
        fold_status(astar_set_cells(grid, &area, &cells[random_below(bounds.width * bounds.height)], 1));
        fold_status(astar_field_update(field, &query));
        tally.updates++;
        if (edit % 6 == 0) fold_field(field, bounds);
    }
    astar_field_free(field);
}

static void add_links_and_fences(AstarGrid* grid, AstarRect bounds) {
    for (int edit = 0; edit < 4; edit++) {
        const AstarPoint from = random_point(bounds);
        const AstarPoint to = random_point(bounds);
        if (from.x != to.x || from.y != to.y) fold_status(astar_set_link(grid, from, to, (uint32_t)random_below(9)));
        const AstarRect area = {to.x, to.y, 1, 1};
        const uint8_t exits = (uint8_t)random_below(256);
        fold_status(astar_set_exits(grid, &area, &exits, 1));
    }
}

static void ask_as_another_unit(const AstarGrid* grid, AstarRect bounds, int32_t moves) {
    uint8_t costs[256];
    for (int value = 0; value < 256; value++) costs[value] = (uint8_t)(value == 0 ? 0 : 1 + value % 3);
    AstarRules rules = astar_rules(moves);
    rules.costs = costs;
    rules.agent_size = moves <= ASTAR_MOVES_8_SQUEEZE ? 2 : 1;
    AstarGrid* other;
    fold_status(astar_share(grid, &rules, &other));
    ask_everything(other, bounds);
    astar_free(other);
}

static void play(int32_t moves, Style style, int32_t shortest_side, int32_t longest_side) {
    const AstarRect origins = {-200, -200, 300, 300};
    const AstarRect sides = {shortest_side, shortest_side, longest_side - shortest_side + 1,
                             longest_side - shortest_side + 1};
    const AstarPoint origin = random_point(origins);
    const AstarPoint size = random_point(sides);
    const AstarRect bounds = {origin.x, origin.y, size.x, size.y};
    const size_t count = (size_t)size.x * (size_t)size.y;
    const AstarRules rules = astar_rules(moves);
    AstarGrid* grid;
    draw_map(style, bounds, cells);
    fold_status(astar_create(&bounds, cells, count, &rules, &grid));

    ask_everything(grid, bounds);
    bake(grid, 0);
    ask_everything(grid, bounds);
    edit_cells(grid, bounds);
    ask_everything(grid, bounds);
    bake(grid, count * (uint64_t)(1 + random_below(64)));
    ask_everything(grid, bounds);
    ask_as_another_unit(grid, bounds, moves);
    if (longest_side < 100 || style == TERRAIN) {
        add_links_and_fences(grid, bounds);
        ask_everything(grid, bounds);
        bake(grid, 0);
        ask_everything(grid, bounds);
    }
    astar_free(grid);
}

// A cell shares a side with the one below it, except on a staggered map whose columns are shifted.
static void add_edges(AstarGrid* grid, AstarRect bounds, int32_t moves) {
    const int is_beside = moves >= ASTAR_MOVES_STAGGERED_ODD_ROWS && moves % 4 >= 2;
    for (int edge = 0; edge < bounds.width * 4; edge++) {
        const AstarPoint from = random_point(bounds);
        const AstarPoint to = {from.x + is_beside, from.y + !is_beside};
        const uint8_t value = (uint8_t)(edge % 4 == 0 ? ASTAR_EDGE_CLOSED : edge % 7);
        if (to.x < bounds.x + bounds.width && (to.y - bounds.y) % 24 != 0)
            fold_status(astar_set_edge(grid, from, to, value));
    }
}

// A map of floors that may wrap, with edges and another diagonal. It is then saved, loaded and resized.
static void play_a_world(int32_t moves, Style style, uint32_t wrap) {
    static const double diagonals[] = {0, 1, 1.4, 1.7320508};
    AstarRect bounds = {-7, -48, 66, 72};
    AstarRules rules = astar_rules(moves);
    rules.wrap = wrap;
    rules.floor_height = 24;
    if (moves % 12 < 4 && moves != ASTAR_MOVES_4) rules.diagonal_cost = diagonals[random_below(4)];
    AstarGrid* grid;
    draw_map(style, bounds, cells);
    fold_status(astar_create(&bounds, cells, (size_t)66 * 72, &rules, &grid));
    add_edges(grid, bounds, moves);
    add_links_and_fences(grid, bounds);
    ask_everything(grid, bounds);
    ask_what_the_game_means(grid, bounds);

    AstarGrid* const loaded = save_and_load(grid);
    astar_free(grid);
    bounds.x -= 4;
    bounds.height -= 24;
    fold_status(astar_resize(loaded, &bounds));
    ask_everything(loaded, bounds);
    ask_what_the_game_means(loaded, bounds);
    astar_free(loaded);
}

static char* write_part(char* out, uint64_t number, unsigned base, const char* text) {
    uint64_t place = 1;
    while (number / place >= base) place *= base;
    for (; place > 0; place /= base) *out++ = "0123456789abcdef"[number / place % base];
    while (*text) *out++ = *text++;
    return out;
}

const char* golden_line(void) {
    for (int32_t moves = ASTAR_MOVES_4; moves <= ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS; moves++) {
        for (int style = 0; style <= DEAR_CORRIDORS; style++) {
            play(moves, (Style)style, 2, 16);
            play(moves, (Style)style, 17, 40);
            if (moves <= ASTAR_MOVES_8_SQUEEZE) play(moves, (Style)style, 100, 136);
        }
        play_a_world(moves, BLOCKS, 0);
        play_a_world(moves, TERRAIN, 1 + (uint32_t)moves % 3);
        // The block search has landmarks from 50 blocks of 15 cells a side on.
        if (moves > ASTAR_MOVES_8_SQUEEZE) play(moves, TERRAIN, 120, 136);
    }
    play(ASTAR_MOVES_4, BLOCKS, 260, 320);
    play(ASTAR_MOVES_8, BLOCKS, 260, 320);
    play(ASTAR_MOVES_8, TERRAIN, 200, 220);
    play(ASTAR_MOVES_4, ONE_LONG_CORRIDOR, 140, 150);
    play(ASTAR_MOVES_8, ONE_LONG_CORRIDOR, 140, 150);
    play(ASTAR_MOVES_HEX_ODD_ROWS, ONE_LONG_CORRIDOR, 140, 150);
    play_crowds();

    static char line[256];
    char* out = write_part(line, tally.hash, 16, " over ");
    out = write_part(out, tally.paths, 10, " paths, ");
    out = write_part(out, tally.smoothed, 10, " smoothed paths, ");
    out = write_part(out, tally.routes, 10, " routes, ");
    out = write_part(out, tally.fields, 10, " fields, ");
    out = write_part(out, tally.updates, 10, " updates, ");
    out = write_part(out, tally.wide_answers, 10, " answers in wide lanes and ");
    out = write_part(out, tally.bakes, 10, " bakes, with ");
    write_part(out, tally.errors, 10, " errors");
    return line;
}
