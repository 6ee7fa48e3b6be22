// Finds a path on a map file and draws it: make example ARGS="MAP START_X START_Y GOAL_X GOAL_Y"
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "astar.hpp"
#include "map_file.hpp"

namespace {

const char* const usage =
    "usage: astar-example [MAP START_X START_Y GOAL_X GOAL_Y]\n"
    "MAP is a Moving AI .map, or rows of text with '.' for ground, '#' for a wall and a digit for a cost.\n"
    "Coordinates are whole numbers, from 0 0 at the top left.";

const char* const own_map =
    "..........#.............#.......\n"
    "..........#....99999....#.......\n"
    "....###...#...9999999...#..###..\n"
    "......#...#...9999999......#....\n"
    "......#.......9999999...#..#....\n"
    "......#...#....99999....#..#....\n"
    "......#...#.............#..#....\n";

int fail(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return 1;
}

bool read_number(const char* text, std::int32_t& number) {
    std::istringstream stream(text);
    return stream >> number && stream.eof();
}

template <class Work>
double microseconds(Work work) {
    const auto begin = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - begin).count();
}

// On a large map, one character stands for a square of cells.
void draw(const Map& map, const astar::Points& path) {
    const auto width = static_cast<std::size_t>(map.bounds.width);
    const std::size_t height = map.cells.size() / width;
    const std::size_t scale = (std::max(width, height) + 99) / 100;
    std::vector<std::string> rows((height + scale - 1) / scale);
    for (std::size_t y = 0; y < height; y += scale)
        for (std::size_t x = 0; x < width; x += scale) rows[y / scale] += "#.23456789"[map.cells[y * width + x]];
    const auto mark = [&](astar::Point cell, char symbol) {
        rows[static_cast<std::size_t>(cell.y) / scale][static_cast<std::size_t>(cell.x) / scale] = symbol;
    };
    for (const astar::Point cell : path) mark(cell, '*');
    mark(path.front(), 'S');
    mark(path.back(), 'G');
    for (const std::string& row : rows) std::puts(row.c_str());
    if (scale > 1) std::printf("(one character is %zu by %zu cells)\n", scale, scale);
}

int solve(const Map& map, astar::Point start, astar::Point goal) {
    astar::Grid grid;
    const double creation = microseconds([&] { grid = astar::Grid(map.bounds, map.cells, ASTAR_MOVES_8); });
    if (!grid) return fail(astar::message(grid.status()));

    astar::Points path;
    astar::PathInfo info;
    const auto find = [&] { info = grid.find_path(start, goal, path); };
    const double first = microseconds(find);
    if (!info)
        return fail(std::string(astar::message(info.status)) + " (the map is " + std::to_string(map.bounds.width) +
                    " by " + std::to_string(map.bounds.height) + " cells)");
    const double warm = microseconds(find);

    draw(map, path);
    std::printf("cost %.3f, %zu cells\n", info.cost, path.size());
    std::printf("time: %.1f us to create the grid, %.1f us for the first query, %.1f us for the next\n", creation,
                first, warm);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 1) return solve(map_file::parse(own_map), {1, 5}, {30, 5});

    astar::Point start = {0, 0}, goal = {0, 0};
    if (argc != 6 || !read_number(argv[2], start.x) || !read_number(argv[3], start.y) ||
        !read_number(argv[4], goal.x) || !read_number(argv[5], goal.y))
        return fail(usage);

    const std::string name = argv[1];
    std::ostringstream text;
    if (!(text << std::ifstream(name, std::ios::binary).rdbuf()))
        return fail(name + ": the file is missing, unreadable or empty");
    const Map map = map_file::parse(text.str());
    return map.error.empty() ? solve(map, start, goal) : fail(name + ": " + map.error);
}
