// Reads a map: a plain text grid, or a Moving AI .map, which is such a grid under four lines of header.
#ifndef ASTAR_EXAMPLE_MAP_FILE_HPP
#define ASTAR_EXAMPLE_MAP_FILE_HPP

#include <cctype>
#include <sstream>
#include <string>
#include <vector>

#include "astar.hpp"

struct Map {
    astar::Rect bounds = {0, 0, 0, 0};
    astar::Bytes cells;
    std::string error;  // Empty if the map could be read.
};

namespace map_file {

struct Line {
    int number;
    std::string text;
};

// The lines that hold anything, in lower case and without the blanks at their ends.
inline std::vector<Line> split_lines(const std::string& text) {
    const std::string byte_order_mark = "\xEF\xBB\xBF";
    std::vector<Line> lines;
    Line line = {1, ""};
    for (std::size_t at = text.compare(0, 3, byte_order_mark) == 0 ? 3 : 0; at <= text.size(); at++) {
        if (at < text.size() && text[at] != '\r' && text[at] != '\n') {
            line.text += static_cast<char>(std::tolower(static_cast<unsigned char>(text[at])));
            continue;
        }
        line.text.erase(line.text.find_last_not_of(" \t") + 1);
        if (!line.text.empty()) lines.push_back(line);
        line = {line.number + (text.compare(at, 2, "\r\n") == 0 ? 0 : 1), ""};
    }
    return lines;
}

// -1 for an unknown symbol. The letters are Moving AI's: ground and swamp; out of bounds, trees and water.
inline int cell_value(char symbol) {
    if (symbol >= '0' && symbol <= '9') return symbol - '0';
    if (std::string(".gs").find(symbol) != std::string::npos) return 1;
    return std::string("#@otw").find(symbol) != std::string::npos ? 0 : -1;
}

inline std::string describe(char symbol) {
    if (symbol >= ' ' && symbol <= '~') return std::string("'") + symbol + "'";
    return symbol == '\t' ? "a tab" : "a byte that is not ASCII text (save the file as UTF-8)";
}

// Takes the header off the lines, and gives the size that it states.
inline std::string read_header(std::vector<Line>& lines, astar::Rect& stated) {
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        std::istringstream words(line->text);
        std::string key;
        words >> key;
        if (key == "map") {
            lines.erase(lines.begin(), line + 1);
            return stated.width > 0 && stated.height > 0 ? "" : "the header needs a height and a width above 0";
        }
        if ((key != "width" && key != "height") || !(words >> (key == "width" ? stated.width : stated.height)) ||
            !words.eof())
            return "line " + std::to_string(line->number) + ": expected 'height N', 'width N' or 'map'";
    }
    return "the header does not end with the line 'map'";
}

inline std::string read_rows(const std::vector<Line>& rows, Map& map) {
    if (rows.empty()) return "the map has no rows";
    const std::size_t width = rows[0].text.size();
    for (const Line& row : rows) {
        const std::string where = "line " + std::to_string(row.number);
        for (std::size_t column = 0; column < row.text.size(); column++) {
            const int value = cell_value(row.text[column]);
            if (value < 0)
                return where + ", column " + std::to_string(column + 1) + ": " + describe(row.text[column]) +
                       " is no cell; use '.' for ground, '#' for a wall, or a digit for a cost";
            map.cells.push_back(static_cast<std::uint8_t>(value));
        }
        if (row.text.size() != width)
            return where + " has " + std::to_string(row.text.size()) + " cells, but the first row has " +
                   std::to_string(width);
    }
    map.bounds = {0, 0, static_cast<std::int32_t>(width), static_cast<std::int32_t>(rows.size())};
    return "";
}

inline Map parse(const std::string& text) {
    Map map;
    std::vector<Line> lines = split_lines(text);
    astar::Rect stated = {0, 0, 0, 0};
    const bool has_header = !lines.empty() && lines[0].text.compare(0, 4, "type") == 0;
    if (has_header) map.error = read_header(lines, stated);
    if (map.error.empty()) map.error = read_rows(lines, map);
    if (map.error.empty() && has_header && (stated.width != map.bounds.width || stated.height != map.bounds.height))
        map.error = "the header says " + std::to_string(stated.width) + " by " + std::to_string(stated.height) +
                    " cells, but there are " + std::to_string(map.bounds.width) + " by " +
                    std::to_string(map.bounds.height);
    return map;
}

}  // namespace map_file

#endif  // ASTAR_EXAMPLE_MAP_FILE_HPP
