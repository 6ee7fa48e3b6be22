// unload LIBRARY ROUNDS: loads, uses and unloads the library again and again, as an editor does.

#include <malloc.h>
#include <pthread.h>
#include <string.h>

#include "tour.h"

enum { SIDE = 12, WARM_UP = 2, SMALL_STACK = 64 << 10 };

static int has_line(const char* file_name, const char* text) {
    FILE* file = fopen(file_name, "r");
    REQUIRE(file != NULL);
    char line[1024];
    int found = 0;
    while (!found && fgets(line, sizeof line, file)) found = strstr(line, text) != NULL;
    REQUIRE(fclose(file) == 0);
    return found;
}

static size_t bytes_held(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void* visit(void* path) {
    void* library = dlopen(path, RTLD_NOW);
    REQUIRE(library != NULL);
    uint8_t* cells = make_cells(SIDE);
    REQUIRE(tour(library, cells, SIDE) == ASTAR_OK);
    REQUIRE(CALL(library, astar_bake)(NULL, NULL) == ASTAR_ERROR_NULL_POINTER);
    free(cells);
    REQUIRE(has_line("/proc/self/maps", "libastar"));
    REQUIRE(dlclose(library) == 0);
    // A thread-local with a destructor would keep it mapped for as long as this thread lives.
    REQUIRE(!has_line("/proc/self/maps", "libastar"));
    return NULL;
}

int main(int count, char** arguments) {
    REQUIRE(count == 3);
    // The first rounds fill the loader's caches.
    for (int round = 0; round < WARM_UP; round++) visit(arguments[1]);
    const size_t held = bytes_held();
    for (long round = strtol(arguments[2], NULL, 10); round > 0; round--) visit(arguments[1]);
    REQUIRE(bytes_held() <= held);
    REQUIRE(has_line("/proc/self/status", "Threads:\t1\n"));

    // A thread that ends after the unloading would crash in any destructor that the library had left with it.
    pthread_attr_t attributes;
    pthread_t thread = 0;
    REQUIRE(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, SMALL_STACK) == 0);
    REQUIRE(pthread_create(&thread, &attributes, visit, arguments[1]) == 0 && pthread_join(thread, NULL) == 0);
    return pthread_attr_destroy(&attributes);
}
