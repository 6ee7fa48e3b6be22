// What the classes share: owning a C handle, and reading what a C call writes through its pointers.
#ifndef ASTAR_HANDLE_HPP
#define ASTAR_HANDLE_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "values.hpp"

namespace astar {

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

// The length of an array over the area. It is 0 for an area that is not within a grid's limits, which is then refused.
inline std::size_t cell_count(Rect area) {
    const std::int64_t count = std::int64_t{area.width} * area.height;
    return count > 0 && count <= (1 << 26) ? static_cast<std::size_t>(count) : 0;
}

}  // namespace detail

}  // namespace astar

#endif  // ASTAR_HANDLE_HPP
