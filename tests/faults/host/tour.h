// A game's use of the library in brief, through a handle from dlopen.

#ifndef TOUR_H
#define TOUR_H

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "astar.h"

#define REQUIRE(condition) require(condition, #condition)

static void require(int holds, const char* condition) {
    if (holds) return;
    (void)fprintf(stderr, "not so: %s\n", condition);
    exit(EXIT_FAILURE);
}

#define CALL(library, function) ((__typeof__(&(function)))dlsym(library, #function))

// An open square, with a wall down its middle that leaves the last row free.
static uint8_t* make_cells(int32_t side) {
    uint8_t* cells = malloc((size_t)side * side);
    REQUIRE(cells != NULL);
    for (int32_t index = 0; index < side * side; index++)
        cells[index] = index % side != side / 2 || index / side == side - 1;
    return cells;
}

// Asks for the way round the wall by every means. Returns the first error, or ASTAR_OK; a wrong cost ends the program.
static AstarStatus tour(void* library, const uint8_t* cells, int32_t side) {
    const AstarRect bounds = {0, 0, side, side}, corner = {0, side - 1, 1, 1};
    const AstarPoint start = {0, 0}, goal = {side - 1, 0};
    const AstarFieldQuery field_query = astar_field_query(&goal, 1);
    const AstarRules hex = astar_rules(ASTAR_MOVES_HEX_ODD_ROWS);
    const uint8_t swamp = 9;
    AstarQuery query = astar_query(start, goal);
    AstarPathInfo plain = astar_path_info(), baked = plain, stepped = plain;
    AstarGrid *grid = NULL, *other = NULL;
    AstarField* field = NULL;
    AstarSearch* search = NULL;
    double field_cost = 0;
    query.flags = ASTAR_COST_ONLY;

    AstarStatus status = CALL(library, astar_create)(&bounds, cells, (size_t)side * side, NULL, &grid);
    if (!status) status = CALL(library, astar_find_path)(grid, &query, NULL, 0, &plain);
    if (!status) status = CALL(library, astar_share)(grid, &hex, &other);
    if (!status) status = CALL(library, astar_set_cells)(other, &corner, &swamp, 1);
    if (!status) status = CALL(library, astar_field_create)(grid, &field_query, &field);
    if (!status) status = CALL(library, astar_field_cost)(field, start, &field_cost);
    if (!status) status = CALL(library, astar_search_create)(grid, &query, &search);
    if (!status) status = CALL(library, astar_search_step)(search, UINT32_MAX);
    if (!status) status = CALL(library, astar_search_path)(search, NULL, 0, &stepped);
    if (!status) status = CALL(library, astar_bake)(grid, NULL);
    if (!status) status = CALL(library, astar_find_path)(grid, &query, NULL, 0, &baked);
    CALL(library, astar_free)(grid);
    CALL(library, astar_free)(other);
    CALL(library, astar_field_free)(field);
    CALL(library, astar_search_free)(search);

    const double cost = 3.0 * (side - 1);
    REQUIRE(status || (plain.cost == cost && field_cost == cost && stepped.cost == cost && baked.cost == cost));
    return status;
}

#endif
