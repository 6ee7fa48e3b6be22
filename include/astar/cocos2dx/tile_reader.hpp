// From the tiles of a map to the costs of its cells.
#ifndef ASTAR_COCOS2DX_TILE_READER_HPP
#define ASTAR_COCOS2DX_TILE_READER_HPP

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine.hpp"

namespace astar {

struct TileOptions {
    // Give `moves` as for a square map. A hex or staggered map turns it into the rule for its own layout.
    Rules rules;
    // The names of the tile properties, in any letter case.
    std::string wallProperty = "Collidable";
    std::string costProperty = "Cost";
    // Told why a map or a cell was refused.
    std::function<void(const std::string&)> onError = detail::logError;

    TileOptions(std::int32_t moves = ASTAR_MOVES_4) : rules(moves) {}
};

namespace detail {

// Reads the cost of a cell from the tiles that lie on it.
template <class Map>
class TileReader {
public:
    TileReader(Map* map, const std::vector<std::string>& names, TileOptions options, bool wallByDefault)
        : options_(std::move(options)),
          wallByDefault_(wallByDefault),
          first_(layersOf(map)[0]),
          layout_(layoutOf(first_.get())) {
        for (const std::string& name : names) layers_.emplace_back(map->getLayer(name));
    }

    int operator()(Point cell, std::string& error) {
        int cost = 1;
        for (const auto& layer : layers_) {
            auto* map = dynamic_cast<Map*>(layer->getParent());
            if (map == nullptr || layer->getTiles() == nullptr) {
                error = "the layer " + quotedName(layer.get()) + " was removed, or releaseMap() was called on it";
                return 0;
            }
            const int gid = gidOver(cell, layer);
            if (gid == 0) continue;
            const TileMeaning& tile = meaningOf(map, gid);
            if (!tile.error.empty()) error = "its tile in the layer " + quotedName(layer.get()) + " has " + tile.error;
            if (tile.wall) return 0;
            if (tile.cost != 0) cost = tile.cost;
        }
        return cost;
    }

private:
    const TileMeaning& meaningOf(Map* map, int gid) {
        if (meanings_.count(gid) == 0) {
            const cocos2d::Value properties = map->getPropertiesForGID(gid);
            TileMeaning::Properties texts;
            if (properties.getType() == cocos2d::Value::Type::MAP) {
                for (const auto& property : properties.asValueMap()) texts[property.first] = property.second.asString();
            }
            meanings_.emplace(gid, TileMeaning(texts, options_.wallProperty, options_.costProperty, wallByDefault_));
        }
        return meanings_.at(gid);
    }

    // A layer may be smaller than the map, or lie some tiles apart. Unlike getTiles(), getTileGIDAt still knows a
    // tile that getTileAt has made a sprite. It drops only three of the four flip flags.
    int gidOver(Point cell, LayerOf<Map>* layer) const {
        const Point own =
            layout_.cell_at(layout_.center_of(cell) + toPosition(first_->getPosition() - layer->getPosition()));
        const cocos2d::Vec2 at = toVec2(own);
        const cocos2d::Size size = layer->getLayerSize();
        return at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height
                   ? without_flips(static_cast<std::uint32_t>(layer->getTileGIDAt(at)))
                   : 0;
    }

    TileOptions options_;
    bool wallByDefault_;
    cocos2d::RefPtr<LayerOf<Map>> first_;
    TileLayout layout_;
    std::vector<cocos2d::RefPtr<LayerOf<Map>>> layers_;
    std::unordered_map<int, TileMeaning> meanings_;
};

}  // namespace detail

}  // namespace astar

#endif  // ASTAR_COCOS2DX_TILE_READER_HPP
