// astar for cocos2d-x 3.2 to 4.0 and Axmol 2: a grid from a tile map, touches to cells, and an action that walks. See
// docs/cocos2dx.md. Like the engine's nodes, these classes belong to the main thread.
#ifndef ASTAR_COCOS2DX_HPP
#define ASTAR_COCOS2DX_HPP

#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "astar_tiles.hpp"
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

}  // namespace detail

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

// Walks a node at `speed`, in the map's points per second, and goes round walls that appear.
// A new Walk replaces the one that the node is running, in mid-step. It finds that one by its tag, so leave the tag
// alone.
class Walk : public cocos2d::Action {
public:
    enum : int { TAG = 0x57414C4B };

    // Told ASTAR_OK at the goal, ASTAR_PARTIAL at the nearest cell, or why there is no path. A replaced walk stays
    // silent.
    using OnEnd = std::function<void(Status)>;

    // Takes the shortest way from center to center to `goal`, or to the nearest cell that can be reached.
    static Walk* to(TileGridPtr tiles, Point goal, float speed, OnEnd onEnd = nullptr) {
        return create(std::move(tiles), Errand(Points(1, goal), Kind::ToCell), speed, std::move(onEnd));
    }

    // Follows a path of your own, which starts at the node's cell. Once that is blocked, it acts as to() its last cell.
    static Walk* along(TileGridPtr tiles, Points path, float speed, OnEnd onEnd = nullptr) {
        return create(std::move(tiles), Errand(std::move(path), Kind::Along), speed, std::move(onEnd));
    }

    // Walks at any angle to `goal`, a position for a child of the map, or as close to it as the body gets. The node is
    // the center of a round body, whose `radius` is in cells. Only for orthogonal and isometric maps.
    static Walk* toPoint(TileGridPtr tiles, const cocos2d::Vec2& goal, float radius, float speed,
                         OnEnd onEnd = nullptr) {
        Errand errand(Points(), Kind::ToPoint);
        errand.point = goal;
        errand.radius = radius;
        return create(std::move(tiles), std::move(errand), speed, std::move(onEnd));
    }

    // The node's walk, or null if it stands still.
    static Walk* of(cocos2d::Node* node) { return dynamic_cast<Walk*>(node->getActionByTag(TAG)); }

    // A walk at any angle stays one, and ends where the body stands on that cell.
    void retarget(Point goal) {
        if (errand_.kind != Kind::ToPoint) {
            errand_ = Errand(Points(1, goal), Kind::ToCell);
        } else if (tiles_) {
            errand_.point = tiles_->bodyCenterOf(goal);
        }
        if (_target != nullptr) begin();
    }

    void setSpeed(float speed) { speed_ = speed; }

    // The cells whose centers are still ahead. A walk at any angle has none.
    Points cellsAhead() const { return walker_ ? walker_->cells_ahead() : Points(); }

    // The points that the node will still head for, as positions for a child of the map.
    std::vector<cocos2d::Vec2> pointsAhead() const {
        std::vector<cocos2d::Vec2> points;
        for (const Point cell : cellsAhead()) points.push_back(tiles_->centerOf(cell));
        for (const Position bend : routeWalker_ ? routeWalker_->positions_ahead() : Positions())
            points.push_back(tiles_->fromLayerSpace(bend, tiles_->layer_->getParent()));
        return points;
    }

    void startWithTarget(cocos2d::Node* target) override {
        Action::startWithTarget(target);
        Walk* earlier = of(target);
        if (earlier != nullptr && earlier != this) target->stopAction(earlier);
        begin();
    }

    void step(float seconds) override {
        done_ = routeWalker_ ? move(*routeWalker_, seconds) : !walker_ || move(*walker_, seconds);
        if (done_ && onEnd_) onEnd_(status_);
    }

    bool isDone() const override { return done_; }
    Walk* clone() const override { return create(tiles_, errand_, speed_, onEnd_); }
    Walk* reverse() const override { return nullptr; }  // The way back depends on where the node is.

private:
    enum class Kind : std::uint8_t { ToCell, Along, ToPoint };

    struct Errand {
        Points cells;  // The caller's path, or only the goal.
        Kind kind;
        cocos2d::Vec2 point;
        float radius = 0;

        Errand(Points path, Kind what) : cells(std::move(path)), kind(what) {}
    };

    Walk(TileGridPtr tiles, Errand errand, float speed, OnEnd onEnd)
        : tiles_(std::move(tiles)), errand_(std::move(errand)), speed_(speed), onEnd_(std::move(onEnd)) {
        setTag(TAG);
    }

    static Walk* create(TileGridPtr tiles, Errand errand, float speed, OnEnd onEnd) {
        auto* walk = new Walk(std::move(tiles), std::move(errand), speed, std::move(onEnd));
        walk->autorelease();
        return walk;
    }

    void begin() {
        done_ = false;
        status_ = tiles_ ? ASTAR_NO_PATH : ASTAR_ERROR_NULL_POINTER;
        if (!tiles_ || (errand_.cells.empty() && errand_.kind != Kind::ToPoint)) return;
        const Position position = tiles_->toLayerSpace(_target->getPosition(), _target->getParent());
        if (errand_.kind == Kind::ToPoint) {
            detail::with_rules(tiles_->options_.rules, [&](const AstarRules* rules) {
                routeWalker_.reset(new RouteWalker(tiles_->layout_, position, errand_.radius, *rules));
                return ASTAR_OK;
            });
        } else {
            walker_.reset(new Walker(tiles_->layout_, position));
        }
        if (errand_.kind == Kind::Along) {
            walker_->follow(errand_.cells);
            status_ = ASTAR_OK;
        } else {
            plan();
        }
    }

    void plan() {
        editsSeen_ = tiles_->edits_;
        if (routeWalker_) {
            status_ =
                routeWalker_->plan(tiles_->grid_, tiles_->toLayerSpace(errand_.point, tiles_->layer_->getParent()));
        } else {
            errand_.kind = Kind::ToCell;
            status_ = walker_->plan(tiles_->grid_, errand_.cells.back());
        }
    }

    // Tells whether the walk is over.
    template <class AnyWalker>
    bool move(AnyWalker& walker, float seconds) {
        if ((errand_.kind != Kind::Along && editsSeen_ != tiles_->edits_) || !walker.is_clear(tiles_->grid_)) plan();
        walker.advance(speed_ * seconds);
        _target->setPosition(tiles_->fromLayerSpace(walker.position(), _target->getParent()));
        return walker.has_arrived();
    }

    TileGridPtr tiles_;
    Errand errand_;
    float speed_;
    OnEnd onEnd_;
    std::unique_ptr<Walker> walker_;
    std::unique_ptr<RouteWalker> routeWalker_;
    unsigned editsSeen_ = 0;
    Status status_ = ASTAR_OK;
    bool done_ = false;
};

}  // namespace astar

#endif  // ASTAR_COCOS2DX_HPP
