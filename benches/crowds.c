// The time and memory of 5,000 units on a map of the Moving AI Lab. docs/crowds.md says how to run it.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "astar.h"

enum { UNITS = 5000, TICKS = 300, ROUNDS = 5, MOST_CELLS = 1 << 20, MOST_BYTES = 1 << 23 };
enum { FIRST_TICK, MEAN_TICK, WORST_TICK, READ, NEAR, SAVE, LOAD, FIGURES };

static AstarRect bounds;
static uint8_t cells[MOST_CELLS];
static AstarPosition open_cells[MOST_CELLS];
static size_t open_count;
static uint32_t ids[UNITS];

static void fail(const char* reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

static void require(AstarStatus status) {
    if (status != ASTAR_OK) fail(astar_status_message(status));
}

static void read_map(const char* name) {
    FILE* file = fopen(name, "r");
    if (!file || fscanf(file, "type octile height %4d width %4d map", &bounds.height, &bounds.width) != 2 ||
        bounds.width < 1 || bounds.height < 1 || bounds.width * bounds.height > MOST_CELLS)
        fail("That is no .map file of up to a million cells.");
    char symbol;
    for (int i = 0; i < bounds.width * bounds.height && fscanf(file, " %c", &symbol) == 1; i++) {
        const div_t cell = div(i, bounds.width);
        cells[i] = symbol == '.';
        if (cells[i]) open_cells[open_count++] = (AstarPosition){cell.rem + 0.5, cell.quot + 0.5};
    }
    fclose(file);
    if (open_count < UNITS) fail("The map is too small.");
}

// The milliseconds since the last call.
static double lap(void) {
    static clock_t last;
    const clock_t before = last;
    last = clock();
    return 1e3 * (double)(last - before) / CLOCKS_PER_SEC;
}

static void keep_least(double* figure, double time) {
    if (*figure == 0 || time < *figure) *figure = time;
}

// The units are spread evenly over the map. Gives the time of the orders.
static double muster(AstarCrowd* crowd, size_t group) {
    for (size_t i = 0; i < UNITS; i++) {
        const AstarUnit unit = {sizeof unit, 0, open_cells[i * 7919 % UNITS * open_count / UNITS], 0.15, 0.4, 0, 0};
        require(astar_crowd_add(crowd, &unit, &ids[i]));
    }
    lap();
    for (size_t i = 0; i < UNITS; i += group) {
        const AstarOrder order = {sizeof order, 0, open_cells[(i + 1) * 104729 % open_count], 0, 0, 0};
        require(astar_crowd_order(crowd, ids + i, group, &order));
    }
    return lap();
}

static void time_calls(AstarCrowd* crowd, double* figures) {
    static AstarUnitState states[UNITS] = {{.struct_size = sizeof states[0]}};
    static uint32_t near[UNITS];
    static uint8_t bytes[MOST_BYTES];
    size_t count;
    lap();
    require(astar_crowd_read(crowd, ids, UNITS, states, sizeof states[0]));
    keep_least(&figures[READ], lap());
    for (size_t i = 0; i < UNITS; i++) require(astar_crowd_near(crowd, states[i].position, 3, near, UNITS, &count));
    keep_least(&figures[NEAR], lap());
    require(astar_crowd_save(crowd, bytes, sizeof bytes, &count));
    keep_least(&figures[SAVE], lap());
    require(astar_crowd_load(crowd, bytes, count));
    keep_least(&figures[LOAD], lap());
}

// Every round plays the same ticks, so the least time of each is free of the machine's noise.
static void report(int32_t mode, size_t group) {
    double ticks[TICKS] = {0}, figures[FIGURES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const AstarRules rules = astar_rules(mode == ASTAR_CROWD_FREE ? ASTAR_MOVES_8 : ASTAR_MOVES_4);
        const AstarCrowdOptions options = {sizeof options, mode};
        AstarGrid* grid;
        AstarCrowd* crowd;
        require(astar_create(&bounds, cells, (size_t)bounds.width * (size_t)bounds.height, &rules, &grid));
        require(astar_crowd_create(grid, &options, &crowd));
        const double ordering = muster(crowd, group);
        for (int tick = 0; tick < TICKS; tick++) {
            require(astar_crowd_step(crowd));
            keep_least(&ticks[tick], lap() + (tick == 0 ? ordering : 0));
        }
        time_calls(crowd, figures);
        astar_crowd_free(crowd);
        astar_free(grid);
    }
    figures[FIRST_TICK] = ticks[0];
    for (int tick = 0; tick < TICKS; tick++) {
        figures[MEAN_TICK] += ticks[tick] / TICKS;
        if (ticks[tick] > figures[WORST_TICK]) figures[WORST_TICK] = ticks[tick];
    }
    printf("| %s | %zu |", mode == ASTAR_CROWD_FREE ? "free" : "tiles", group);
    for (int i = 0; i < FIGURES; i++) printf(" %.2f |", figures[i]);
    puts("");
}

int main(int argc, char** argv) {
    if (argc != 2) fail("usage: astar-crowds FILE.map");
    read_map(argv[1]);
    puts(
        "| Mode | Units in each order | Orders and first tick | Mean tick | Worst tick | `read` | `near` | `save` | "
        "`load` |");
    puts("|---|---|---|---|---|---|---|---|---|");
    for (int32_t mode = ASTAR_CROWD_FREE; mode <= ASTAR_CROWD_TILES; mode++) {
        report(mode, 1);
        report(mode, 100);
        report(mode, UNITS);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("\nTimes are in ms. The whole process held at most %ld MB.\n", usage.ru_maxrss / 1024);
    return 0;
}
