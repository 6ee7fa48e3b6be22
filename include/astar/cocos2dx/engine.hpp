// Reads the engine's maps and layers, alike in each of its versions.
#ifndef ASTAR_COCOS2DX_ENGINE_HPP
#define ASTAR_COCOS2DX_ENGINE_HPP

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../astar_tiles.hpp"
#include "cocos2d.h"

namespace astar {

namespace detail {

inline void logError(const std::string& text) {
#ifdef AX_VERSION
    AXLOGE("{}", text);
#else
    cocos2d::log("%s", text.c_str());
#endif
}

inline Position toPosition(const cocos2d::Vec2& point) { return {point.x, point.y}; }
inline cocos2d::Vec2 toVec2(Position at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }
inline cocos2d::Vec2 toVec2(Point cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

// Old Android toolchains lack std::to_string, and Axmol deprecates StringUtils::format.
inline std::string decimal(int number) { return cocos2d::Value(number).asString(); }

// The engine's two map classes share no base, so what reads them is a template.
template <class Map>
using LayerOf = typename std::remove_pointer<decltype(std::declval<Map>().getLayer(""))>::type;

template <class Map>
std::vector<LayerOf<Map>*> layersOf(Map* map) {
    std::vector<LayerOf<Map>*> layers;
    for (cocos2d::Node* child : map->getChildren()) {
        if (auto* layer = dynamic_cast<LayerOf<Map>*>(child)) layers.push_back(layer);
    }
    return layers;
}

// Axmol gives a string_view.
template <class Layer>
std::string quotedName(Layer* layer) {
    return "\"" + std::string(layer->getLayerName()) + "\"";
}

inline Orientation orientationOf(int engineCode) {
    if (engineCode == cocos2d::TMXOrientationOrtho) return Orientation::Orthogonal;
    if (engineCode == cocos2d::TMXOrientationIso) return Orientation::Isometric;
    return engineCode == cocos2d::TMXOrientationHex ? Orientation::Hexagonal : Orientation::Staggered;
}

// getPositionAt gives the bottom left of a tile's box in points, but the box's size is in pixels.
template <class Layer>
TileLayout layoutOf(Layer* layer) {
    const cocos2d::Size size = layer->getMapTileSize() / cocos2d::Director::getInstance()->getContentScaleFactor();
    const Position box = {size.width, size.height};
    return TileLayout(orientationOf(layer->getLayerOrientation()), box,
                      [&](Point cell) { return toPosition(layer->getPositionAt(toVec2(cell))) + box * 0.5; });
}

// Empty if the map has all these layers and can be walked.
template <class Map>
std::string faultOf(Map* map, const std::vector<std::string>& names) {
    if (map == nullptr) return "the map is null; check the file's name and the search paths";
    const Orientation orientation = orientationOf(map->getMapOrientation());
    // Not by its name: Axmol's TMXTiledMap is the fast class.
    const bool isFast = !std::is_base_of<cocos2d::SpriteBatchNode, LayerOf<Map>>::value;
    if (isFast && orientation != Orientation::Orthogonal && orientation != Orientation::Isometric) {
        return "the fast map class cannot place hex or staggered tiles; in cocos2d-x, load it with TMXTiledMap";
    }
    const std::string cause =
        " cocos2d-x drops a layer that is hidden in Tiled, holds no tile or lacks its image."
        " Show it in Tiled, give it a tile, and hide it with setVisible(false).";
    std::string present;
    for (auto* layer : layersOf(map)) present += " " + quotedName(layer);
    if (present.empty()) present = " none";
    for (const std::string& name : names) {
        if (name.empty() || map->getLayer(name) == nullptr) {
            return std::string("the map has no tile layer \"")
                       .append(name)
                       .append("\" (it has")
                       .append(present)
                       .append(").") +
                   cause;
        }
    }
    return layersOf(map).empty() ? "the map has no tile layer." + cause : "";
}

}  // namespace detail

}  // namespace astar

#endif  // ASTAR_COCOS2DX_ENGINE_HPP
