#include <stdio.h>

#include "golden.h"

int main(void) {
    puts(golden_line());
    return tally.errors != 0 || tally.wide_answers == 0;
}
