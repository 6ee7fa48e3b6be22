CARGO ?= cargo
OUT := $(or $(CARGO_TARGET_DIR),target)/release

.PHONY: example test header library

# make example ARGS="MAP START_X START_Y GOAL_X GOAL_Y"
example: library
	$(CXX) -std=c++11 -O2 -Iinclude examples/cpp/main.cpp $(OUT)/libastar.a -lpthread -ldl -o $(OUT)/astar-example
	$(OUT)/astar-example $(ARGS)

test:
	$(CARGO) test

header:
	UPDATE_HEADER=1 $(CARGO) test --test header

library:
	$(CARGO) build --release
