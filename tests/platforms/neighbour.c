// Calls astar and another Rust static library from one program.
#include "astar.h"

int32_t neighbour_catches_its_panic(void);

int main(void) {
    const AstarRect bounds = {0, 0, 1, 1};
    const uint8_t cell = 1;
    AstarGrid* grid;
    const AstarStatus status = astar_create(&bounds, &cell, 1, NULL, &grid);
    astar_free(grid);
    return status != ASTAR_OK || !neighbour_catches_its_panic();
}
