CARGO ?= cargo
OUT := $(or $(CARGO_TARGET_DIR),target)/release
LIBRARY := $(OUT)/libastar.a -lpthread -ldl -lm
# The `simd` feature needs Rust 1.89. Without it the paths are the same, but slower.
FEATURES := $(shell $(CARGO) --version | awk -F '[ .]' '$$3 < 89 { print "--no-default-features" }')

.PHONY: example example-c bench-c test header library static-library

# make example ARGS="MAP START_X START_Y GOAL_X GOAL_Y"
example: static-library
	$(CXX) -std=c++11 -O2 -Iinclude examples/cpp/main.cpp $(LIBRARY) -o $(OUT)/astar-example
	$(OUT)/astar-example $(ARGS)

example-c: static-library
	$(CC) -std=c99 -O2 -Iinclude examples/c/main.c $(LIBRARY) -o $(OUT)/astar-example-c
	$(OUT)/astar-example-c

bench-c: static-library
	$(CC) -std=c99 -O2 -Iinclude benches/calls.c $(LIBRARY) -o $(OUT)/astar-calls
	$(OUT)/astar-calls

test:
	$(CARGO) test $(FEATURES)

header:
	UPDATE_HEADER=1 $(CARGO) test $(FEATURES) --test header

library:
	$(CARGO) build --release $(FEATURES)

static-library:
	$(CARGO) build --release -p astar $(FEATURES)
