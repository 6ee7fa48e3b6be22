// The three calls: create a grid, find a path, free the grid. Run it with `make example-c`.
#include <stdio.h>

#include "astar.h"

int main(void) {
    // 0 is a wall; any other value is the cost of entering the cell.
    const uint8_t cells[3][5] = {
        {1, 1, 0, 1, 1},
        {9, 1, 0, 1, 9},
        {1, 1, 1, 1, 1},
    };
    const AstarRect bounds = {0, 0, 5, 3};
    const AstarRules rules = astar_rules(ASTAR_MOVES_8);
    const AstarQuery query = astar_query((AstarPoint){0, 0}, (AstarPoint){4, 0});
    AstarPathInfo info = astar_path_info();
    AstarPoint path[64];

    AstarGrid* grid = NULL;
    AstarStatus status = astar_create(&bounds, (const uint8_t*)cells, sizeof cells, &rules, &grid);
    if (status == ASTAR_OK) status = astar_find_path(grid, &query, path, sizeof path / sizeof *path, &info);
    astar_free(grid);

    if (status != ASTAR_OK) {
        fprintf(stderr, "%s\n", astar_status_message(status));
        return 1;
    }
    printf("cost %.2f:", info.cost);
    for (uint32_t i = 0; i < info.point_count; i++) printf(" (%d,%d)", path[i].x, path[i].y);
    printf("\n");
    return 0;
}
