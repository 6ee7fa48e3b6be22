#include "WalkScene.h"

#include <array>

#include "CrowdScene.h"
#include "LessonScene.h"

USING_NS_CC;

namespace {
const std::array<const char*, 4> MAPS = {{"orthogonal.tmx", "isometric.tmx", "hexagonal.tmx", "staggered.tmx"}};
const astar::Point START = {1, 1};
const int WALL_GID = 5;
const float SPEED = 160;
const int ABOVE_TILES = 10;
}  // namespace

bool WalkScene::init() {
    if (!MapScene::init()) return false;
    addButton("Lesson", [] { Director::getInstance()->replaceScene(LessonScene::create()); });
    addButton("Crowd", [] { Director::getInstance()->replaceScene(CrowdScene::create()); });
    addButton("Next map", [this] { showNextMap(); });
    toolButton_ = addButton("Build", [this] { switchTool(); });
    showNextMap();
    scheduleUpdate();
    return true;
}

void WalkScene::showNextMap() {
    if (map_ != nullptr) map_->removeFromParent();
    map_ = addMap(MAPS[mapsShown_++ % MAPS.size()]);
    tiles_ = astar::TileGrid::fromProperties(map_, {"Ground", "Walls"}, ASTAR_MOVES_8);
    if (!tiles_) {
        say("The map was refused. The log says why.");
        return;
    }
    trail_ = DrawNode::create();
    map_->addChild(trail_, ABOVE_TILES);
    hero_ = Sprite::create("hero.png");
    hero_->setPosition(tiles_->centerOf(START));
    map_->addChild(hero_, ABOVE_TILES);
    building_ = true;
    switchTool();
}

void WalkScene::switchTool() {
    building_ = !building_;
    toolButton_->setString(building_ ? "Walk" : "Build");
    say(building_ ? "Tap a tile to build or remove a wall." : "Tap a tile to walk there. Mud costs 4, grass 1.");
}

void WalkScene::onTap(const Touch* touch) {
    if (!tiles_) return;
    const astar::Point cell = tiles_->cellAt(touch);
    if (building_) {
        toggleWall(cell);
    } else {
        walkTo(cell);
    }
}

void WalkScene::walkTo(astar::Point cell) {
    say(StringUtils::format("Walking to (%d, %d).", cell.x, cell.y));
    hero_->runAction(astar::Walk::to(tiles_, cell, SPEED, [this](astar::Status status) {
        const astar::Point here = tiles_->cellOf(hero_);
        const char* ending = status == ASTAR_OK ? "Arrived" : "As near as it gets";
        say(StringUtils::format("%s: (%d, %d).", ending, here.x, here.y));
    }));
}

void WalkScene::toggleWall(astar::Point cell) {
    if (!tiles_->contains(cell) || cell == tiles_->cellOf(hero_)) return;
    TMXLayer* walls = map_->getLayer("Walls");
    const Vec2 tile(static_cast<float>(cell.x), static_cast<float>(cell.y));
    walls->setTileGID(walls->getTileGIDAt(tile) == 0 ? WALL_GID : 0, tile);
    tiles_->refresh(cell);  // The walk under way finds a new path by itself.
}

void WalkScene::update(float /*seconds*/) {
    if (!tiles_) return;
    trail_->clear();
    const astar::Walk* walk = astar::Walk::of(hero_);
    if (walk == nullptr) return;
    Vec2 from = hero_->getPosition();
    for (const astar::Point cell : walk->cellsAhead()) {
        const Vec2 to = tiles_->centerOf(cell);
        if (from != to) trail_->drawSegment(from, to, 1.5F, Color4F::WHITE);
        trail_->drawDot(to, 5, Color4F::WHITE);
        from = to;
    }
}
