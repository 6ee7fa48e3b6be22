// A search that can be paused and watched.
#ifndef ASTAR_SEARCH_HPP
#define ASTAR_SEARCH_HPP

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace astar {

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

#endif  // ASTAR_SEARCH_HPP
