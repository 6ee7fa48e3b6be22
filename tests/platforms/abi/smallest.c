// A caller from the time of the smallest structs. It has its own declarations, and no astar.h.
// Each struct is followed by bytes that are refused if they are read, and noticed if they are written.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct AstarGrid AstarGrid;
typedef struct {
    int32_t x, y;
} Point;
typedef struct {
    int32_t x, y, width, height;
} Rect;
typedef struct {
    uint32_t struct_size;
    int32_t moves;
    uint8_t beyond[64];
} Rules;
typedef struct {
    uint32_t struct_size, flags;
    Point start, goal;
    uint8_t beyond[64];
} Query;
typedef struct {
    uint32_t struct_size, point_count;
    double cost;
    uint8_t beyond[64];
} PathInfo;

int32_t astar_create(const Rect*, const uint8_t*, size_t, const Rules*, AstarGrid**);
int32_t astar_find_path(const AstarGrid*, const Query*, Point*, size_t, PathInfo*);
void astar_free(AstarGrid*);

static int failures;

static void expect(int holds, const char* claim) {
    if (!holds) printf("false: %s\n", claim);
    failures += !holds;
}
#define EXPECT(claim) expect(claim, #claim)

int main(void) {
    const Rect bounds = {-1, 0, 3, 2};
    const uint8_t cells[] = {1, 0, 1, 1, 1, 1};
    Rules rules = {8, 2, {0}};
    Query query = {24, 0, {-1, 0}, {1, 0}, {0}};
    PathInfo info = {16, 0, 0, {0}};
    memset(rules.beyond, 0xFF, sizeof rules.beyond);
    memset(query.beyond, 0xFF, sizeof query.beyond);
    memset(info.beyond, 0xFF, sizeof info.beyond);

    AstarGrid* grid;
    Point path[3] = {{0, 0}};
    EXPECT(astar_create(&bounds, cells, sizeof cells, &rules, &grid) == 0);
    EXPECT(astar_find_path(grid, &query, NULL, 0, &info) == -4 && info.point_count == 3);
    EXPECT(astar_find_path(grid, &query, path, 3, &info) == 0);
    EXPECT(info.struct_size == 16 && info.cost > 2.828 && info.cost < 2.829);
    EXPECT(path[1].x == 0 && path[1].y == 1);
    EXPECT(memcmp(info.beyond, query.beyond, sizeof info.beyond) == 0);

    query.struct_size = 23;
    EXPECT(astar_find_path(grid, &query, path, 3, &info) == -2);
    astar_free(grid);
    return failures;
}
