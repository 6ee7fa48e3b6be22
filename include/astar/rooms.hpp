// A grid's buffers for answers, so that a search need not run twice to learn how long its answer is.
#ifndef ASTAR_ROOMS_HPP
#define ASTAR_ROOMS_HPP

#include <atomic>
#include <cstddef>
#include <memory>

#include "values.hpp"

namespace astar {

namespace detail {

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

}  // namespace detail

}  // namespace astar

#endif  // ASTAR_ROOMS_HPP
