// The golden hash: thousands of answers on generated maps, folded into one line that every platform must give.
// It needs no C library, so it also runs as bare WebAssembly. No expression draws two random numbers, since C leaves
// their order open.
#ifndef GOLDEN_H
#define GOLDEN_H

#include "astar.h"

enum { MAX_CELLS = 320 * 320 };

// The first four keep all or nearly all open cells at one cost, as JPS needs. The last is for a few rules only.
typedef enum { NOISE, ROOMS, BLOCKS, PUDDLES, TERRAIN, DEAR_CORRIDORS, ONE_LONG_CORRIDOR } Style;

typedef struct {
    uint64_t hash, paths, smoothed, routes, fields, updates, wide_answers, bakes, errors;
} Tally;

// maps.c
int32_t random_below(int32_t limit);
AstarPoint random_point(AstarRect bounds);
void draw_map(Style style, AstarRect bounds, uint8_t* cells);

// answers.c
extern Tally tally;
void fold_status(AstarStatus status);
void fold_field(const AstarField* field, AstarRect bounds);
void ask_everything(const AstarGrid* grid, AstarRect bounds);
void ask_what_the_game_means(const AstarGrid* grid, AstarRect bounds);
AstarGrid* save_and_load(const AstarGrid* grid);

// golden.c
const char* golden_line(void);

void play_crowds(void);

#endif
