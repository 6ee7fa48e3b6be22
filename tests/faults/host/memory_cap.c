// memory_cap LIBRARY: uses the library while the system refuses memory. It prints nothing unless it fails.

#include <sys/mman.h>
#include <sys/resource.h>

#include "tour.h"

enum { SIDE = 400, LARGEST_SIDE = 8192, STEP = 128 << 10, AMPLE = 256 << 20 };

static void cap_memory(rlim_t bytes) {
    struct rlimit limit;
    REQUIRE(getrlimit(RLIMIT_AS, &limit) == 0);
    limit.rlim_cur = bytes;
    REQUIRE(setrlimit(RLIMIT_AS, &limit) == 0);
}

// With no memory to be had, and cells that it would be fatal to read.
static void refuse_maps_past_the_limits(void* library) {
    const AstarRect maps[] = {{0, 0, 32769, 1}, {0, 0, 1, 32769}, {0, 0, 8192, 8193}, {0, 0, INT32_MAX, INT32_MAX}};
    const uint8_t* cells = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(cells != MAP_FAILED);
    cap_memory(0);
    for (size_t index = 0; index < sizeof maps / sizeof *maps; index++) {
        const size_t count = (size_t)maps[index].width * maps[index].height;
        AstarGrid* grid = NULL;
        REQUIRE(CALL(library, astar_create)(&maps[index], cells, count, NULL, &grid) == ASTAR_ERROR_TOO_LARGE);
    }
    cap_memory(AMPLE);
}

static void run_out_on_the_largest_map(void* library) {
    uint8_t* cells = make_cells(LARGEST_SIDE);
    REQUIRE(tour(library, cells, LARGEST_SIDE) == ASTAR_ERROR_OUT_OF_MEMORY);
    free(cells);
}

static void raise_the_cap_until_all_works(void* library) {
    uint8_t* cells = make_cells(SIDE);
    AstarStatus status = ASTAR_ERROR_OUT_OF_MEMORY;
    rlim_t cap = 0;
    for (; status == ASTAR_ERROR_OUT_OF_MEMORY && cap < AMPLE; cap += STEP) {
        cap_memory(cap);
        status = tour(library, cells, SIDE);
    }
    REQUIRE(status == ASTAR_OK && cap > STEP);
    free(cells);
}

int main(int count, char** arguments) {
    REQUIRE(count == 2);
    void* library = dlopen(arguments[1], RTLD_NOW);
    REQUIRE(library != NULL);
    refuse_maps_past_the_limits(library);
    raise_the_cap_until_all_works(library);
    cap_memory(AMPLE);
    run_out_on_the_largest_map(library);
    return dlclose(library);
}
