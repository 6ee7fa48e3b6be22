// A map, as one kind of unit sees it.
#ifndef ASTAR_GRID_HPP
#define ASTAR_GRID_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "handle.hpp"
#include "query.hpp"
#include "rooms.hpp"
#include "rules.hpp"

namespace astar {

class Grid : public detail::Handle<AstarGrid, astar_free> {
public:
    Grid() = default;

    Grid(Rect area, const Bytes& cells, const Rules& rules = Rules()) {
        create([&](AstarGrid** out) {
            return detail::with_rules(rules, [&](const AstarRules* raw) {
                return astar_create(&area, cells.data(), cells.size(), raw, out);
            });
        });
    }

    Grid share(const Rules& rules) const {
        Grid other;
        other.create([&](AstarGrid** out) {
            return detail::with_rules(rules, [&](const AstarRules* raw) { return astar_share(get(), raw, out); });
        });
        return other;
    }

    static Grid load(const Bytes& bytes) {
        Grid grid;
        grid.create([&](AstarGrid** out) { return astar_load(bytes.data(), bytes.size(), out); });
        return grid;
    }

    Status save(Bytes& bytes) const { return list(astar_save, bytes); }

    // Empty for an empty handle.
    Rect bounds() const {
        return detail::result<Rect>([&](Rect* out) { return astar_bounds(get(), out); }).value;
    }

    Result<std::uint8_t> cell(Point at) const {
        const Rect area = {at.x, at.y, 1, 1};
        return detail::result<std::uint8_t>([&](std::uint8_t* out) { return astar_get_cells(get(), &area, out, 1); });
    }

    Status get_cells(Rect area, Bytes& cells) const {
        cells.resize(detail::cell_count(area));
        return astar_get_cells(get(), &area, cells.data(), cells.size());
    }

    Status set_cell(Point at, std::uint8_t value) {
        const Rect area = {at.x, at.y, 1, 1};
        return astar_set_cells(get(), &area, &value, 1);
    }

    Status set_cells(Rect area, const Bytes& cells) {
        return astar_set_cells(get(), &area, cells.data(), cells.size());
    }
    Status set_exits(Rect area, const Bytes& exits) {
        return astar_set_exits(get(), &area, exits.data(), exits.size());
    }
    Status get_exits(Rect area, Bytes& exits) const {
        exits.resize(detail::cell_count(area));
        return astar_get_exits(get(), &area, exits.data(), exits.size());
    }

    Status resize(Rect area) { return astar_resize(get(), &area); }
    Status set_link(Point from, Point to, std::uint32_t cost) { return astar_set_link(get(), from, to, cost); }
    Status remove_link(Point from, Point to) { return astar_remove_link(get(), from, to); }
    Status get_links(std::vector<Link>& links) const { return list(astar_get_links, links); }
    Status set_edge(Point from, Point to, std::uint8_t value) { return astar_set_edge(get(), from, to, value); }

    Result<std::uint8_t> edge(Point from, Point to) const {
        return detail::result<std::uint8_t>([&](std::uint8_t* out) { return astar_get_edge(get(), from, to, out); });
    }

    PathInfo find_path(const Query& query, Points& path) const {
        const AstarQuery raw = query.raw();
        PathInfo info;
        info.status = rooms_.fill(path, room_for(&raw, 1), [&](Point* points, std::size_t room, std::size_t* count) {
            const Status status = astar_find_path(get(), &raw, points, room, &info);
            *count = detail::written(info, raw.flags);
            return status;
        });
        return info;
    }

    PathInfo find_path(Point start, Point goal, Points& path, std::uint32_t flags = 0) const {
        return find_path(Query(start, goal, flags), path);
    }

    // Path i is the infos[i].point_count points from infos[i].offset on. If the call fails, each info has its error.
    Status find_paths(const std::vector<Query>& queries, Points& paths, std::vector<PathInfo>& infos) const {
        std::vector<AstarQuery> raw;
        raw.reserve(queries.size());
        for (const Query& query : queries) raw.push_back(query.raw());
        infos.assign(queries.size(), PathInfo());
        const std::size_t room = room_for(raw.data(), raw.size());
        return rooms_.fill(paths, room, [&](Point* points, std::size_t capacity, std::size_t* count) {
            const Status status = astar_find_paths(get(), raw.data(), sizeof(AstarQuery), raw.size(), points, capacity,
                                                   infos.data(), sizeof(PathInfo));
            for (std::size_t i = 0; i < raw.size(); i++) {
                if (status != ASTAR_OK && status != ASTAR_ERROR_BUFFER_TOO_SMALL) infos[i].status = status;
                *count += detail::written(infos[i], raw[i].flags);
            }
            return status;
        });
    }

    Answer is_reachable(Point start, Point goal) const {
        return detail::answer([&](std::int32_t* out) { return astar_is_reachable(get(), start, goal, out); });
    }

    Answer line_of_sight(Point from, Point to) const {
        return detail::answer([&](std::int32_t* out) { return astar_line_of_sight(get(), from, to, out); });
    }

    Answer can_see(Point from, Point to) const {
        return detail::answer([&](std::int32_t* out) { return astar_can_see(get(), from, to, out); });
    }

    Status visible_cells(Point eye, double range, Points& cells) const {
        return rooms_.fill(cells, room_for(nullptr, 0), [&](Point* points, std::size_t capacity, std::size_t* count) {
            return astar_visible_cells(get(), eye, range, points, capacity, count);
        });
    }

    Result<Point> closest_open(Point point) const {
        return detail::result<Point>([&](Point* out) { return astar_closest_open(get(), point, out); });
    }

    Status steps(Point from, std::vector<Step>& found) const {
        return detail::fill(found, [&](Step* items, std::size_t capacity, std::size_t* count) {
            return astar_steps(get(), from, items, capacity, count);
        });
    }

    // The number of points at the front of the path that can still be walked.
    Result<std::size_t> check_path(const Points& path, std::uint32_t flags = 0) const {
        return detail::result<std::size_t>(
            [&](std::size_t* out) { return astar_check_path(get(), path.data(), path.size(), flags, out); });
    }

    Answer would_block(const Points& cells, const Points& starts, Point goal) const {
        return detail::answer([&](std::int32_t* out) {
            return astar_would_block(get(), cells.data(), cells.size(), starts.data(), starts.size(), goal, out);
        });
    }

    Status choke_points(const Points& starts, Point goal, Points& cells) const {
        return rooms_.fill(cells, room_for(nullptr, 0), [&](Point* points, std::size_t capacity, std::size_t* count) {
            return astar_choke_points(get(), starts.data(), starts.size(), goal, points, capacity, count);
        });
    }

    Status bake(std::uint64_t memory_limit = 0) {
        const AstarBakeOptions options = astar_bake_options(memory_limit);
        return astar_bake(get(), &options);
    }

    Answer is_baked() const {
        return detail::answer([&](std::int32_t* out) { return astar_is_baked(get(), out); });
    }

    Result<float> bake_progress() const {
        return detail::result<float>([&](float* out) { return astar_bake_progress(get(), out); });
    }

    Result<std::size_t> memory_usage() const {
        return detail::result<std::size_t>([&](std::size_t* out) { return astar_memory_usage(get(), out); });
    }

    // Gives back the library's scratch memory. This object's buffers for answers stay.
    Status trim_memory() const { return astar_trim_memory(get()); }

private:
    // Room enough that a search seldom runs twice: a long detour, and four times each query's distance.
    std::size_t room_for(const AstarQuery* queries, std::size_t count) const {
        const Rect area = bounds();
        const std::int64_t cells = std::int64_t{area.width} * area.height, across = area.width + area.height;
        std::int64_t room = 1 << 16;
        for (std::size_t i = 0; i < count; i++) {
            const AstarQuery& query = queries[i];
            if ((query.flags & ASTAR_COST_ONLY) != 0) continue;
            const Point goal = query.goal_count > 0 ? query.goals[0] : query.goal;
            const std::int64_t x = goal.x, y = goal.y;
            room += 4 * std::min(std::abs(x - query.start.x) + std::abs(y - query.start.y) + 4, across);
        }
        const std::int64_t most = cells * std::max(static_cast<std::int64_t>(count), std::int64_t{1});
        return static_cast<std::size_t>(std::min({room, most, std::int64_t{1} << 24}));
    }

    mutable detail::Rooms rooms_;
};

}  // namespace astar

#endif  // ASTAR_GRID_HPP
