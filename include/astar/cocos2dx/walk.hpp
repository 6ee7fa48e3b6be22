// The action that walks a node.
#ifndef ASTAR_COCOS2DX_WALK_HPP
#define ASTAR_COCOS2DX_WALK_HPP

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "tile_grid.hpp"

namespace astar {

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
            routeWalker_.reset(new RouteWalker(tiles_->layout_, position, errand_.radius, tiles_->options_.rules));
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

#endif  // ASTAR_COCOS2DX_WALK_HPP
