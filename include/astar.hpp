// astar for C++11: move-only handles that free themselves, and results in vectors that can be reused.
// It needs neither exceptions nor RTTI. astar.h describes each call; this file adds only what differs.
#ifndef ASTAR_HPP
#define ASTAR_HPP

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "astar.h"

inline bool operator==(AstarPoint a, AstarPoint b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(AstarPoint a, AstarPoint b) { return !(a == b); }

namespace astar {

using Point = AstarPoint;
using Rect = AstarRect;
using SearchNode = AstarSearchNode;
using Penalty = AstarPenalty;
using Step = AstarStep;
using Link = AstarLink;
using Status = AstarStatus;
using Points = std::vector<Point>;
using Penalties = std::vector<Penalty>;
using Bytes = std::vector<std::uint8_t>;

constexpr double unlimited = std::numeric_limits<double>::infinity();

inline const char* message(Status status) { return astar_status_message(status); }

// A value, which is its type's default where the status is an error.
template <class T>
struct Result {
    Status status;
    T value;
};

// A yes or no. It converts to true only for a yes, and never for an error.
struct Answer {
    Status status;
    bool yes;
    explicit operator bool() const { return yes; }
};

// It converts to true if there is a path, whole (ASTAR_OK) or to the nearest cell (ASTAR_PARTIAL).
struct PathInfo : AstarPathInfo {
    PathInfo() : AstarPathInfo(astar_path_info()) {}
    explicit operator bool() const { return point_count > 0; }
};

struct Rules {
    std::int32_t moves;
    std::uint32_t agent_size;
    Bytes costs, edge_costs;   // By value. Values past the end cost what they are.
    double diagonal_cost = 0;  // 0: sqrt(2).
    std::uint32_t wrap = 0, floor_height = 0;

    Rules(std::int32_t move_rule = ASTAR_MOVES_4, std::uint32_t size = 1) : moves(move_rule), agent_size(size) {}

    // Makes cells of this value cost so much to enter; 0 keeps the unit out.
    Rules& set_cost(std::uint8_t value, std::uint8_t cost) { return set(costs, value, cost); }

    // Makes edges of this value cost so much more to cross; ASTAR_EDGE_CLOSED keeps the unit from crossing.
    Rules& set_edge_cost(std::uint8_t value, std::uint8_t cost) { return set(edge_costs, value, cost); }

private:
    Rules& set(Bytes& table, std::uint8_t value, std::uint8_t cost) {
        while (table.size() <= value) table.push_back(static_cast<std::uint8_t>(table.size()));
        table[value] = cost;
        return *this;
    }
};

class Grid;

// A vector of goals. Once it has been assigned, it stands in place of the single goal even while it is empty.
class Goals : public Points {
public:
    Goals& operator=(const Points& points) {
        Points::operator=(points);
        assigned_ = true;
        return *this;
    }

    Goals& operator=(std::initializer_list<Point> points) {
        assign(points);
        assigned_ = true;
        return *this;
    }

    bool is_meant() const { return assigned_ || !empty(); }

private:
    bool assigned_ = false;
};

struct Query {
    Point start, goal;
    std::uint32_t flags;
    double max_cost = unlimited;  // It needs no ASTAR_LIMIT_COST.
    Goals goals;                  // They need no ASTAR_GOAL_LIST.
    Points blocked;
    Penalties penalties;
    double range = 0;  // These two are set by within().
    const AstarGrid* sight = nullptr;

    Query(Point from, Point to, std::uint32_t query_flags = 0) : start(from), goal(to), flags(query_flags) {}

    // Braces in place of the goal are a list, so that `{}` is no goal and not (0, 0).
    Query(Point from, std::initializer_list<Point> to, std::uint32_t query_flags = 0)
        : Query(from, Point(), query_flags) {
        goals = to;
    }

    // The query for whichever goal is the cheapest to reach. With none, there is no path.
    static Query to_any(Point from, const Points& to, std::uint32_t query_flags = 0) {
        Query query(from, Point(), query_flags);
        query.goals = to;
        return query;
    }

    // Stops within this distance of the goal.
    Query& within(double distance) {
        flags |= ASTAR_IN_RANGE;
        range = distance;
        return *this;
    }

    // The same, where `eyes` can also see the goal. That handle must outlive the query.
    inline Query& within(double distance, const Grid& eyes);

    // Valid while this query is.
    AstarQuery raw() const {
        AstarQuery query = astar_query(start, goal);
        query.flags = flags | ASTAR_LIMIT_COST;
        if (goals.is_meant()) query.flags |= ASTAR_GOAL_LIST;
        query.max_cost = max_cost;
        query.goal_count = static_cast<std::uint32_t>(goals.size());
        query.blocked_count = static_cast<std::uint32_t>(blocked.size());
        query.goals = goals.data();
        query.range = range;
        query.sight = sight;
        query.penalty_count = static_cast<std::uint32_t>(penalties.size());
        query.penalties = penalties.data();
        query.blocked = blocked.data();
        return query;
    }
};

struct FieldQuery {
    Points sources, blocked;
    Penalties penalties;
    std::vector<std::uint32_t> source_costs;  // Empty, or one for each source.
    std::uint32_t flags = 0;
    double max_cost = unlimited;  // It needs no ASTAR_LIMIT_COST.

    // The field that leads to the sources from everywhere.
    static FieldQuery toward(Points sources) {
        FieldQuery query;
        query.sources = std::move(sources);
        return query;
    }

    // The field that leads away from the threats, as far as they reach for `max_cost`.
    static FieldQuery flee(Points threats, double max_cost = unlimited) {
        FieldQuery query = toward(std::move(threats));
        query.flags = ASTAR_FLEE;
        query.max_cost = max_cost;
        return query;
    }

    // The cells that a unit reaches for at most `max_cost`.
    static FieldQuery range(Point unit, double max_cost) {
        FieldQuery query = toward(Points(1, unit));
        query.flags = ASTAR_FROM_SOURCES;
        query.max_cost = max_cost;
        return query;
    }

    // Valid while this query is.
    AstarFieldQuery raw() const {
        AstarFieldQuery query = astar_field_query(sources.data(), static_cast<std::uint32_t>(sources.size()));
        query.flags = flags | ASTAR_LIMIT_COST;
        query.max_cost = max_cost;
        query.blocked_count = static_cast<std::uint32_t>(blocked.size());
        query.blocked = blocked.data();
        query.penalty_count = static_cast<std::uint32_t>(penalties.size());
        query.penalties = penalties.data();
        if (source_costs.empty()) return query;
        query.source_costs = source_costs.data();
        // The library cannot see how many there are, so a wrong number makes the query one that it refuses.
        if (source_costs.size() != sources.size()) query.struct_size = 0;
        return query;
    }
};

namespace detail {

// For a call that only copies a list, and is cheap to repeat. Growing the vector to its capacity would zero it all.
template <class T, class Call>
Status fill(std::vector<T>& items, Call call) {
    for (;;) {
        std::size_t count = 0;
        const Status status = call(items.data(), items.size(), &count);
        items.resize(count);
        if (status != ASTAR_ERROR_BUFFER_TOO_SMALL) return status;
    }
}

// Owns a handle. An empty one answers every call with ASTAR_ERROR_NULL_POINTER.
template <class T, void (*release)(T*)>
class Handle {
public:
    // How the creation went. A handle that was moved from is empty.
    Status status() const { return handle_ || status_ < 0 ? status_ : ASTAR_ERROR_NULL_POINTER; }
    explicit operator bool() const { return handle_ != nullptr; }
    T* get() const { return handle_.get(); }

protected:
    template <class Create>
    void create(Create call) {
        T* handle = nullptr;
        status_ = call(&handle);
        handle_.reset(handle);
    }

    // For a call that takes nothing but the handle and room for a list.
    template <class Item, class Call>
    Status list(Call call, std::vector<Item>& items) const {
        return fill(items, [&](Item* room, std::size_t capacity, std::size_t* count) {
            return call(get(), room, capacity, count);
        });
    }

private:
    struct Release {
        void operator()(T* handle) const { release(handle); }
    };
    std::unique_ptr<T, Release> handle_;
    Status status_ = ASTAR_ERROR_NULL_POINTER;
};

// Memory for the answers of calls that search, one piece for each thread in a call. Unlike a vector's it is never
// zeroed, so it can be ample, and only the part that an answer takes is touched.
class Rooms {
public:
    Rooms() = default;
    // They hold nothing between calls, so each grid keeps its own.
    Rooms(Rooms&& /*other*/) noexcept {}
    Rooms& operator=(Rooms&& /*other*/) noexcept { return *this; }

    template <class Call>
    Status fill(Points& items, std::size_t wanted, Call call) {
        Room extra;
        const std::unique_ptr<Room, Leave> room(enter(extra));
        for (;;) {
            if (room->size < wanted) {
                // The margin spares the next, slightly longer answer an allocation.
                const std::size_t size = wanted + wanted / 2;
                room->points.reset(new Point[size]);
                room->size = size;
            }
            std::size_t count = 0;
            const Status status = call(room->points.get(), room->size, &count);
            if (status != ASTAR_ERROR_BUFFER_TOO_SMALL) {
                items.assign(room->points.get(), room->points.get() + (status < 0 ? 0 : count));
                return status;
            }
            wanted = count;
        }
    }

private:
    struct Room {
        std::atomic<bool> taken{false};
        std::unique_ptr<Point[]> points;
        std::size_t size = 0;
    };
    struct Leave {
        void operator()(Room* room) const { room->taken.store(false, std::memory_order_release); }
    };

    Room* enter(Room& extra) {
        for (Room& room : rooms_)
            if (!room.taken.exchange(true, std::memory_order_acquire)) return &room;
        return &extra;
    }

    Room rooms_[16];
};

inline std::size_t written(const PathInfo& info, std::uint32_t flags) {
    return (flags & ASTAR_COST_ONLY) != 0 ? 0 : info.point_count;
}

template <class T, class Call>
Result<T> result(Call call) {
    T value = T();
    const Status status = call(&value);
    return {status, value};
}

template <class Call>
Answer answer(Call call) {
    const Result<std::int32_t> raw = result<std::int32_t>(call);
    return {raw.status, raw.value != 0};
}

template <class Call>
Status with_rules(const Rules& rules, Call call) {
    if (std::max(rules.costs.size(), rules.edge_costs.size()) > 256) return ASTAR_ERROR_INVALID_ARGUMENT;
    std::uint8_t costs[256], edge_costs[256];
    for (std::size_t value = 0; value < 256; value++)
        costs[value] = edge_costs[value] = static_cast<std::uint8_t>(value);
    std::copy(rules.costs.begin(), rules.costs.end(), costs);
    std::copy(rules.edge_costs.begin(), rules.edge_costs.end(), edge_costs);
    AstarRules raw = astar_rules(rules.moves);
    raw.agent_size = rules.agent_size;
    raw.costs = costs;
    raw.edge_costs = edge_costs;
    raw.diagonal_cost = rules.diagonal_cost;
    raw.wrap = rules.wrap;
    raw.floor_height = rules.floor_height;
    return call(&raw);
}

// The length of an array over the area. It is 0 for an area that is not within a grid's limits, which is then refused.
inline std::size_t cell_count(Rect area) {
    const std::int64_t count = std::int64_t{area.width} * area.height;
    return count > 0 && count <= (1 << 26) ? static_cast<std::size_t>(count) : 0;
}

}  // namespace detail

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

inline Query& Query::within(double distance, const Grid& eyes) {
    sight = eyes.get();
    // An empty handle must not pass for "no sight needed", so it gets a range that is refused.
    return within(eyes ? distance : -1);
}

class Field : public detail::Handle<AstarField, astar_field_free> {
public:
    Field() = default;

    Field(const Grid& grid, const FieldQuery& query) {
        const AstarFieldQuery raw = query.raw();
        create([&](AstarField** out) { return astar_field_create(grid.get(), &raw, out); });
    }

    Status update(const FieldQuery& query) {
        const AstarFieldQuery raw = query.raw();
        return astar_field_update(get(), &raw);
    }

    Answer is_stale() const {
        return detail::answer([&](std::int32_t* out) { return astar_field_is_stale(get(), out); });
    }

    Result<double> cost(Point at) const {
        return detail::result<double>([&](double* out) { return astar_field_cost(get(), at, out); });
    }

    Result<Point> next(Point at) const {
        return detail::result<Point>([&](Point* out) { return astar_field_next(get(), at, out); });
    }

    Status read_costs(Rect area, std::vector<double>& costs) const {
        costs.resize(detail::cell_count(area));
        return astar_field_read(get(), &area, costs.data(), nullptr, costs.size());
    }

    Status read_next(Rect area, Points& steps) const {
        steps.resize(detail::cell_count(area));
        return astar_field_read(get(), &area, nullptr, steps.data(), steps.size());
    }

    Status cells(Points& reached) const { return list(astar_field_cells, reached); }
};

class Search : public detail::Handle<AstarSearch, astar_search_free> {
public:
    Search() = default;

    Search(const Grid& grid, const Query& query) : flags_(query.flags) {
        const AstarQuery raw = query.raw();
        create([&](AstarSearch** out) { return astar_search_create(grid.get(), &raw, out); });
    }

    Status restart(const Query& query) {
        const AstarQuery raw = query.raw();
        const Status restarted = astar_search_restart(get(), &raw);
        if (restarted == ASTAR_OK) flags_ = query.flags;
        return restarted;
    }

    Status step(std::uint32_t budget = 1) { return astar_search_step(get(), budget); }

    PathInfo path(Points& found) const {
        PathInfo info;
        info.status = detail::fill(found, [&](Point* points, std::size_t capacity, std::size_t* count) {
            const Status status = astar_search_path(get(), points, capacity, &info);
            *count = detail::written(info, flags_);
            return status;
        });
        return info;
    }

    Status open(std::vector<SearchNode>& nodes) const { return list(astar_search_open, nodes); }
    Status closed(std::vector<SearchNode>& nodes) const { return list(astar_search_closed, nodes); }

private:
    std::uint32_t flags_ = 0;
};

}  // namespace astar

#endif  // ASTAR_HPP
