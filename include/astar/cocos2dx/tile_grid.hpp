// The grid of a tile map, and the conversions between its cells and the screen.
#ifndef ASTAR_COCOS2DX_TILE_GRID_HPP
#define ASTAR_COCOS2DX_TILE_GRID_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tile_reader.hpp"

namespace astar {

class TileGrid;
using TileGridPtr = std::shared_ptr<TileGrid>;

// The grid of a TMXTiledMap or of the fast map class. Its cells are the tile coordinates of the first layer.
// The three `from` functions give null after telling `options.onError` why.
class TileGrid {
public:
    // Every tile of the layer is a wall, unless its properties give a cost or say that it is none.
    template <class Map>
    static TileGridPtr fromLayer(Map* map, const std::string& layer, const TileOptions& options = TileOptions()) {
        return fromTiles(map, std::vector<std::string>(1, layer), options, true);
    }

    // A cell is a wall if a tile in any of the layers is Collidable. Else it has the Cost from the last layer with one,
    // or 1.
    template <class Map>
    static TileGridPtr fromProperties(Map* map, const std::vector<std::string>& layers,
                                      const TileOptions& options = TileOptions()) {
        return layers.empty() ? refuse(options, "name at least one layer to read")
                              : fromTiles(map, layers, options, false);
    }

    // `costOf` gives 0 for a wall, or 1 to 255. It is kept for refresh().
    template <class Map>
    static TileGridPtr fromFunction(Map* map, std::function<int(Point)> costOf,
                                    const TileOptions& options = TileOptions()) {
        const std::string fault = costOf ? detail::faultOf(map, {}) : "the cost function is empty";
        if (!fault.empty()) return refuse(options, fault);
        return build(
            map, [costOf](Point cell, std::string& /*error*/) { return costOf(cell); }, options);
    }

    // For every other question and edit.
    Grid& grid() { return grid_; }
    const Grid& grid() const { return grid_; }

    bool contains(Point cell) const { return grid_.cell(cell).status == ASTAR_OK; }

    // Sets a cell to 0 for a wall or to its cost, and has the walks under way plan again. The tiles stay as they are.
    Status setCost(Point cell, int cost) {
        const Status status =
            isCost(cost) ? grid_.set_cell(cell, static_cast<std::uint8_t>(cost)) : ASTAR_ERROR_INVALID_ARGUMENT;
        if (status == ASTAR_OK) ++edits_;
        return status;
    }

    // Reads a cell again, after setTileGID or removeTileAt.
    Status refresh(Point cell) { return contains(cell) ? setCost(cell, read(cell)) : ASTAR_ERROR_OUT_OF_BOUNDS; }

    // The cell under a touch, wherever the map and, from 3.9 on, its camera have moved.
    // It may be off the map: see contains().
    Point cellAt(const cocos2d::Touch* touch) const { return layout_.cell_at(toLayerSpace(touch)); }

    // The same to the point: the position that puts a child of the map under the touch.
    cocos2d::Vec2 pointAt(const cocos2d::Touch* touch) const {
        return fromLayerSpace(toLayerSpace(touch), layer_->getParent());
    }

    Point cellAtWorld(const cocos2d::Vec2& point) const { return layout_.cell_at(toLayerSpace(point, nullptr)); }

    // The cell under a node's position, whoever its parent is.
    Point cellOf(const cocos2d::Node* node) const {
        return layout_.cell_at(toLayerSpace(node->getPosition(), node->getParent()));
    }

    // The position that puts a child of the map on the cell's center, in points.
    cocos2d::Vec2 centerOf(Point cell) const { return centerOf(cell, layer_->getParent()); }

    // The same for a child of `parent`; null stands for the world.
    cocos2d::Vec2 centerOf(Point cell, const cocos2d::Node* parent) const {
        return fromLayerSpace(layout_.center_of(cell), parent);
    }

    // The center of the unit's whole body while its top left cell is this one, for a child of the map.
    cocos2d::Vec2 bodyCenterOf(Point cell) const { return pointOf(center_of(cell, options_.rules.agent_size)); }

    // From the position of a child of the map to one in cells, as astar_route.hpp takes them, and back.
    // Only for orthogonal and isometric maps.
    Position positionOf(const cocos2d::Vec2& point) const {
        return layout_.to_cells(toLayerSpace(point, layer_->getParent()));
    }
    cocos2d::Vec2 pointOf(Position position) const {
        return fromLayerSpace(layout_.from_cells(position), layer_->getParent());
    }

private:
    friend class Walk;
    using Reader = std::function<int(Point, std::string&)>;

    TileGrid(cocos2d::Node* layer, const TileLayout& layout, Reader reader, TileOptions options)
        : layer_(layer), layout_(layout), reader_(std::move(reader)), options_(std::move(options)) {}

    static bool isCost(int cost) { return cost >= 0 && cost <= 255; }

    static TileGridPtr refuse(const TileOptions& options, const std::string& reason) {
        if (options.onError) options.onError("astar: " + reason);
        return nullptr;
    }

    template <class Map>
    static TileGridPtr fromTiles(Map* map, const std::vector<std::string>& layers, const TileOptions& options,
                                 bool wallByDefault) {
        const std::string fault = detail::faultOf(map, layers);
        if (!fault.empty()) return refuse(options, fault);
        return build(map, detail::TileReader<Map>(map, layers, options, wallByDefault), options);
    }

    template <class Map>
    static TileGridPtr build(Map* map, Reader reader, const TileOptions& options) {
        auto* first = detail::layersOf(map)[0];
        TileGridPtr tiles(new TileGrid(first, detail::layoutOf(first), std::move(reader), options));
        const Rect area = {0, 0, static_cast<int>(map->getMapSize().width), static_cast<int>(map->getMapSize().height)};
        Bytes cells(detail::cell_count(area));
        for (int index = 0; index < static_cast<int>(cells.size()); ++index) {
            const int cost = tiles->read({index % area.width, index / area.width});
            if (!isCost(cost)) return nullptr;
            cells[static_cast<std::size_t>(index)] = static_cast<std::uint8_t>(cost);
        }
        Rules rules = options.rules;
        rules.moves = tiles->layout_.moves(rules.moves);
        tiles->grid_ = Grid(area, cells, rules);
        return tiles->grid_ ? tiles : refuse(options, message(tiles->grid_.status()));
    }

    // A cost, or -1 after reporting why there is none.
    int read(Point cell) const {
        std::string error;
        const int cost = reader_(cell, error);
        if (!isCost(cost)) error = "its cost is " + detail::decimal(cost) + "; give 0 for a wall, or 1 to 255";
        if (error.empty()) return cost;
        refuse(options_, "cell (" + detail::decimal(cell.x) + ", " + detail::decimal(cell.y) + "): " + error);
        return -1;
    }

    // A child of the map needs no trip through the world, which rounds and fails while the map's scale is 0.
    cocos2d::Mat4 transformTo(const cocos2d::Node* space) const {
        if (space == layer_->getParent()) return layer_->getNodeToParentTransform();
        const cocos2d::Mat4 toWorld = layer_->getNodeToWorldTransform();
        return space == nullptr ? toWorld : space->getWorldToNodeTransform() * toWorld;
    }

    Position toLayerSpace(const cocos2d::Vec2& point, const cocos2d::Node* space) const {
        return detail::toPosition(cocos2d::PointApplyTransform(point, transformTo(space).getInversed()));
    }

    Position toLayerSpace(const cocos2d::Touch* touch) const {
#if COCOS2D_VERSION >= 0x00030900
        if (cocos2d::Scene* scene = layer_->getScene()) {
            for (const cocos2d::Camera* camera : scene->getCameras()) {
                if ((static_cast<unsigned>(camera->getCameraFlag()) & layer_->getCameraMask()) == 0) continue;
                cocos2d::Vec3 hit(NAN, NAN, 0);
                const cocos2d::Mat4 toLayer = layer_->getWorldToNodeTransform();
                cocos2d::isScreenPointInRect(touch->getLocation(), camera, toLayer, {0, 0, 1, 1}, &hit);
                return {hit.x, hit.y};
            }
        }
#endif
        return toLayerSpace(touch->getLocation(), nullptr);
    }

    cocos2d::Vec2 fromLayerSpace(Position position, const cocos2d::Node* space) const {
        return cocos2d::PointApplyTransform(detail::toVec2(position), transformTo(space));
    }

    // Holding a layer, not the map, lets a subclass of the map hold its own grid.
    cocos2d::RefPtr<cocos2d::Node> layer_;
    TileLayout layout_;
    Reader reader_;
    TileOptions options_;
    Grid grid_;
    unsigned edits_ = 0;
};

}  // namespace astar

#endif  // ASTAR_COCOS2DX_TILE_GRID_HPP
