// The two queries by which each binding is compared with C. Run it with `make bench-c`.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "astar.h"

enum { LONGEST_SIDE = 512, LONGEST_PATH = 1 << 16, SAMPLES = 15 };

static void require(AstarStatus status) {
    if (status == ASTAR_OK) return;
    fprintf(stderr, "%s\n", astar_status_message(status));
    exit(1);
}

static int compare(const void* a, const void* b) {
    const double first = *(const double*)a, second = *(const double*)b;
    return (first > second) - (first < second);
}

// The median time of a warm query from (1,1), in microseconds.
static double measure(int side, AstarPoint goal) {
    static uint8_t cells[LONGEST_SIDE * LONGEST_SIDE];
    static AstarPoint path[LONGEST_PATH];
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) cells[y * side + x] = x % 8 != 4 || (y + 5 * (x / 8)) % 16 >= 12;
    const AstarRect bounds = {0, 0, side, side};
    const AstarRules rules = astar_rules(ASTAR_MOVES_8);
    const AstarQuery query = astar_query((AstarPoint){1, 1}, goal);
    AstarPathInfo info = astar_path_info();
    AstarGrid* grid = NULL;
    require(astar_create(&bounds, cells, (size_t)side * (size_t)side, &rules, &grid));

    double samples[SAMPLES];
    int repeats = 1;
    for (int taken = 0; taken < SAMPLES;) {
        const clock_t began = clock();
        for (int i = 0; i < repeats; i++) require(astar_find_path(grid, &query, path, LONGEST_PATH, &info));
        const double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        if (seconds < 0.02)
            repeats *= 2;
        else
            samples[taken++] = 1e6 * seconds / repeats;
    }
    astar_free(grid);
    qsort(samples, SAMPLES, sizeof *samples, compare);
    return samples[SAMPLES / 2];
}

int main(void) {
    printf("short: %.3f us\n", measure(32, (AstarPoint){10, 6}));
    printf("long: %.1f us\n", measure(LONGEST_SIDE, (AstarPoint){510, 500}));
    return 0;
}
