// Where each cell of a tile map is drawn.
#ifndef ASTAR_TILES_LAYOUT_HPP
#define ASTAR_TILES_LAYOUT_HPP

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <utility>

#include "../../astar_route.hpp"

namespace astar {

// Tiled's map orientations.
enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

// Converts between cells and positions.
//
// It measures where a few tiles are drawn instead of repeating an engine's formulas, which differ between versions.
class TileLayout {
public:
    // `tile_size` is the box around one cell. `center_of` is also asked about cells far off the map, so that
    // the rounding of an engine's floats does not add up from row to row.
    TileLayout(Orientation orientation, Position tile_size, const std::function<Position(Point)>& center_of)
        : orientation_(orientation),
          tile_size_(tile_size),
          origin_(center_of({0, 0})),
          across_((center_of({BASELINE, 0}) - origin_) * (1.0 / BASELINE)),
          down_((center_of({0, BASELINE}) - origin_) * (1.0 / BASELINE)),
          odd_column_shift_(center_of({1, 0}) - origin_ - across_),
          odd_row_shift_(center_of({0, 1}) - origin_ - down_) {}

    // The center of a cell, on the map or off it.
    Position center_of(Point cell) const {
        return origin_ + across_ * cell.x + down_ * cell.y + odd_column_shift_ * std::abs(cell.x % 2) +
               odd_row_shift_ * std::abs(cell.y % 2);
    }

    // The cell whose rectangle, diamond or hexagon holds `position`. It may be off the map.
    Point cell_at(Position position) const {
        if (!is_staggered()) {
            const Position cells = to_cells(position);
            return {nearest_index(cells.x - 0.5), nearest_index(cells.y - 0.5)};
        }
        const Position offset = position - origin_;
        if (shifts_rows()) return staggered_cell_at(offset, {across_.x, down_.y}, odd_row_shift_.x, tile_size_.y);
        const Point flipped =
            staggered_cell_at({offset.y, offset.x}, {down_.y, across_.x}, odd_column_shift_.y, tile_size_.x);
        return {flipped.y, flipped.x};
    }

    // A position in cells, as routes measure it, and back. Only for orthogonal and isometric maps.
    Position to_cells(Position position) const {
        const Position offset = position - origin_;
        const double area = cross(across_, down_);
        return {cross(offset, down_) / area + 0.5, cross(across_, offset) / area + 0.5};
    }
    Position from_cells(Position cells) const { return origin_ + across_ * (cells.x - 0.5) + down_ * (cells.y - 0.5); }

    // Whether two cells share an edge or a corner.
    bool touch(Point a, Point b) const {
        const Position way = center_of(b) - center_of(a);
        const Position middle = center_of(a) + way * 0.5;
        const Position nudge = way * (tolerance() / std::hypot(way.x, way.y));
        return cell_at(middle - nudge) == a && cell_at(middle + nudge) == b;
    }

    // The `ASTAR_MOVES_*` rule that fits this map. `wanted` is a square rule; a hex map has no corners to cross.
    std::int32_t moves(std::int32_t wanted) const {
        if (!is_staggered()) return wanted;
        // Each family of rules lists odd rows, even rows, odd columns, even columns.
        const bool odd_shifted = shifts_rows() ? odd_row_shift_.x > 0 : odd_column_shift_.y < 0;
        const std::int32_t layout = (shifts_rows() ? 0 : 2) + (odd_shifted ? 0 : 1);
        if (orientation_ == Orientation::Hexagonal) return ASTAR_MOVES_HEX_ODD_ROWS + layout;
        return (wanted == ASTAR_MOVES_4 ? ASTAR_MOVES_STAGGERED_ODD_ROWS : ASTAR_MOVES_STAGGERED_8_ODD_ROWS) + layout;
    }

    // A distance too short to see, yet longer than the rounding of an engine's floats.
    double tolerance() const { return std::min(tile_size_.x, tile_size_.y) / 256; }

private:
    static constexpr std::int32_t BASELINE = 1 << 15;

    static double cross(Position a, Position b) { return a.x * b.y - a.y * b.x; }

    // Rounds to an index. Whatever is huge or not a number ends up off the largest map.
    static std::int32_t nearest_index(double value) {
        const double limit = 1 << 16;
        return static_cast<std::int32_t>(std::fmin(std::fmax(std::floor(value + 0.5), -limit), limit));
    }

    // Finds a cell in rows of hexagons, a diamond being a hexagon whose upright sides have no length.
    static Point staggered_cell_at(Position offset, Position pitch, double odd_shift, double height) {
        const double slope = 2 * (height - std::abs(pitch.y)) / std::abs(pitch.x);
        const auto in_row = [&](std::int32_t row) -> std::pair<Point, double> {
            const double x = offset.x - odd_shift * std::abs(row % 2);
            const std::int32_t column = nearest_index(x / pitch.x);
            return {Point{column, row}, std::abs(offset.y - row * pitch.y) + slope * std::abs(x - column * pitch.x)};
        };
        const std::int32_t row = nearest_index(offset.y / pitch.y - 0.5);
        const std::pair<Point, double> first = in_row(row);
        const std::pair<Point, double> second = in_row(row + 1);
        return first.second <= second.second ? first.first : second.first;
    }

    bool is_staggered() const {
        return orientation_ == Orientation::Staggered || orientation_ == Orientation::Hexagonal;
    }
    bool shifts_rows() const { return std::abs(odd_row_shift_.x) > std::abs(odd_column_shift_.y); }

    Orientation orientation_;
    Position tile_size_;
    Position origin_;
    Position across_;
    Position down_;
    Position odd_column_shift_;
    Position odd_row_shift_;
};

}  // namespace astar

#endif  // ASTAR_TILES_LAYOUT_HPP
