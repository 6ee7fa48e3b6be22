// Routes at any angle, and the moves of a round body, for C++11. astar.h describes each call.
#ifndef ASTAR_ROUTE_HPP
#define ASTAR_ROUTE_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "astar.hpp"

inline bool operator==(AstarPosition a, AstarPosition b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(AstarPosition a, AstarPosition b) { return !(a == b); }
inline AstarPosition operator+(AstarPosition a, AstarPosition b) { return {a.x + b.x, a.y + b.y}; }
inline AstarPosition operator-(AstarPosition a, AstarPosition b) { return {a.x - b.x, a.y - b.y}; }
inline AstarPosition operator*(AstarPosition a, double factor) { return {a.x * factor, a.y * factor}; }

namespace astar {

// A place, or the way from one to another.
using Position = AstarPosition;
using Positions = std::vector<Position>;

inline double distance(Position a, Position b) { return std::hypot(a.x - b.x, a.y - b.y); }

// Where the center of a unit of this size is while it stands at the cell.
inline Position center_of(Point cell, std::uint32_t size = 1) {
    const double half = std::max(size, std::uint32_t{1}) / 2.0;
    return {cell.x + half, cell.y + half};
}

struct RouteQuery : detail::TripOptions<RouteQuery> {
    Position start, goal;
    double radius;

    RouteQuery(Position from, Position to, double body_radius, std::uint32_t query_flags = 0)
        : TripOptions(query_flags), start(from), goal(to), radius(body_radius) {}

    // Valid while this query is.
    AstarRouteQuery raw() const { return with_options(astar_route_query(start, goal, radius)); }
};

inline PathInfo find_route(const Grid& grid, const RouteQuery& query, Positions& route) {
    const AstarRouteQuery raw = query.raw();
    PathInfo info;
    // Few routes have more bends, so a search seldom runs twice.
    route.resize(std::max(route.capacity(), std::size_t{256}));
    info.status = detail::fill(route, [&](Position* positions, std::size_t capacity, std::size_t* count) {
        const Status status = astar_find_route(grid.get(), &raw, positions, capacity, &info);
        *count = detail::written(info, raw.flags);
        return status;
    });
    return info;
}

// The number of positions at the front of the route that the body can still get to.
inline Result<std::size_t> check_route(const Grid& grid, const Positions& route, double radius) {
    return detail::result<std::size_t>(
        [&](std::size_t* out) { return astar_check_route(grid.get(), route.data(), route.size(), radius, out); });
}

inline Result<Position> closest_position(const Grid& grid, Position at, double radius) {
    return detail::result<Position>([&](Position* out) { return astar_closest_position(grid.get(), at, radius, out); });
}

inline Result<Position> advance(const Grid& grid, Position from, Position to, double radius) {
    return detail::result<Position>([&](Position* out) { return astar_advance(grid.get(), from, to, radius, out); });
}

inline Result<Position> slide(const Grid& grid, Position from, Position to, double radius) {
    return detail::result<Position>([&](Position* out) { return astar_slide(grid.get(), from, to, radius, out); });
}

inline Result<Position> next_position(const Field& field, Position at, double radius) {
    return detail::result<Position>(
        [&](Position* out) { return astar_field_next_position(field.get(), at, radius, out); });
}

}  // namespace astar

#endif  // ASTAR_ROUTE_HPP
