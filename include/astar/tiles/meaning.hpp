// What a tile's id and properties mean.
#ifndef ASTAR_TILES_MEANING_HPP
#define ASTAR_TILES_MEANING_HPP

#include <algorithm>
#include <cstdint>
#include <locale>
#include <map>
#include <sstream>
#include <string>

namespace astar {

// Tiled keeps three flips and the turn of a hexagon in the top four bits of a tile's global id.
inline int without_flips(std::uint32_t gid) { return static_cast<int>(gid & 0x0FFFFFFFU); }

// What a tile's properties say about its cell. Letter case and spaces make no difference.
struct TileMeaning {
    using Properties = std::map<std::string, std::string>;

    bool wall = false;
    int cost = 0;       // 0: none is given.
    std::string error;  // Empty, unless a value makes no sense.

    TileMeaning(const Properties& properties, const std::string& wall_name, const std::string& cost_name,
                bool wall_by_default) {
        const std::string wall_text = value_of(properties, wall_name);
        const std::string cost_text = value_of(properties, cost_name);
        wall = wall_text == "true" || wall_text == "1" || (wall_by_default && wall_text.empty() && cost_text.empty());
        if (wall) return;
        if (!wall_text.empty() && wall_text != "false" && wall_text != "0") {
            error = wall_name + " \"" + wall_text + "\"; write true or false";
        }
        std::istringstream digits(cost_text);
        if (!cost_text.empty() && !(digits >> cost && digits.eof() && cost >= 1 && cost <= 255)) {
            error = cost_name + " \"" + cost_text + "\"; write a whole number from 1 to 255";
        }
    }

private:
    static std::string folded(const std::string& text) {
        std::string result;
        for (const char letter : text) {
            if (letter != ' ') result += std::tolower(letter, std::locale::classic());
        }
        return result;
    }

    static std::string value_of(const Properties& properties, const std::string& name) {
        const auto found = std::find_if(
            properties.begin(), properties.end(),
            [&](const Properties::value_type& property) { return folded(property.first) == folded(name); });
        return found == properties.end() ? "" : folded(found->second);
    }
};

}  // namespace astar

#endif  // ASTAR_TILES_MEANING_HPP
