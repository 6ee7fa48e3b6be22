// Maps and points from one fixed stream of random numbers.
#include "golden.h"

int32_t random_below(int32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((state >> 33) % (uint64_t)limit);
}

AstarPoint random_point(AstarRect bounds) {
    AstarPoint point;
    point.x = bounds.x + random_below(bounds.width);
    point.y = bounds.y + random_below(bounds.height);
    return point;
}

static uint8_t cell_at(Style style, int32_t width, int32_t x, int32_t y) {
    switch (style) {
        case NOISE:
            return random_below(5) != 0;
        case ROOMS:
            return (x % 9 != 8 && y % 7 != 6) || random_below(5) == 0 ? 3 : 0;
        case TERRAIN:
            return (uint8_t)random_below(8);
        case DEAR_CORRIDORS:
            return y % 2 == 0 || random_below(24) == 0 ? (uint8_t)(253 + random_below(3)) : 0;
        case ONE_LONG_CORRIDOR:
            return y % 2 == 0 || x == (y % 4 == 1 ? width - 1 : 0) ? (uint8_t)(253 + random_below(3)) : 0;
        default:
            return 1;
    }
}

static void paint_patches(AstarRect bounds, uint8_t* cells, int32_t count, int32_t longest, uint8_t value) {
    for (int32_t patch = 0; patch < count; patch++) {
        const int32_t left = random_below(bounds.width);
        const int32_t top = random_below(bounds.height);
        const int32_t right = left + random_below(longest);
        const int32_t bottom = top + random_below(longest);
        for (int32_t y = top; y <= bottom && y < bounds.height; y++)
            for (int32_t x = left; x <= right && x < bounds.width; x++) cells[y * bounds.width + x] = value;
    }
}

void draw_map(Style style, AstarRect bounds, uint8_t* cells) {
    const int32_t count = bounds.width * bounds.height;
    for (int32_t i = 0; i < count; i++) cells[i] = cell_at(style, bounds.width, i % bounds.width, i / bounds.width);
    if (style == BLOCKS || style == PUDDLES) paint_patches(bounds, cells, count / 150, 9, 0);
    if (style == PUDDLES) paint_patches(bounds, cells, 1 + count / 4000, 3, 4);
}
