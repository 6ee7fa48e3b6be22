#include "CrowdScene.h"

#include <algorithm>

#include "WalkScene.h"

USING_NS_CC;

namespace {
const float TICK = 1 / 60.0F;
const double SPEED = 0.08;
const double RADIUS = 0.4;
const float MAP_SCALE = 0.5F;
const float DRAWN_RADIUS = 18;
const int ARMY_COLUMNS = 6;
const int ARMY_ROWS = 10;
const int ABOVE_TILES = 10;
}  // namespace

bool CrowdScene::init() {
    if (!MapScene::init()) return false;
    addButton("Walk", [] { Director::getInstance()->replaceScene(WalkScene::create()); });
    modeButton_ = addButton("On tiles", [this] {
        onTiles_ = !onTiles_;
        muster();
    });
    TMXTiledMap* map = addMap("bridge.tmx");
    tiles_ = astar::TileGrid::fromProperties(map, {"Ground"}, ASTAR_MOVES_8);
    if (!tiles_) return false;
    map->setScale(MAP_SCALE);
    map->setPosition(Vec2::ZERO);
    map->addChild(canvas_ = DrawNode::create(), ABOVE_TILES);
    addChild(frame_ = DrawNode::create());
    muster();
    scheduleUpdate();
    return true;
}

void CrowdScene::muster() {
    crowd_ = astar::Crowd(tiles_->grid(), onTiles_ ? ASTAR_CROWD_TILES : ASTAR_CROWD_FREE);
    soldiers_.clear();
    raiseArmy(2, Color4F(0.9F, 0.3F, 0.2F, 1), {33, 11});
    raiseArmy(32, Color4F(0.15F, 0.25F, 0.7F, 1), {6, 12});
    modeButton_->setString(onTiles_ ? "Free" : "On tiles");
    say("Drag to select soldiers, and tap to send them.");
}

// The armies are allies, of team 0. Enemies would not make way for each other.
void CrowdScene::raiseArmy(int firstColumn, const Color4F& color, astar::Point goal) {
    astar::UnitIds army;
    for (int index = 0; index < ARMY_COLUMNS * ARMY_ROWS; ++index) {
        const astar::Point cell = {firstColumn + index % ARMY_COLUMNS, 3 + index / ARMY_COLUMNS * 2};
        army.push_back(crowd_.add(astar::Unit(astar::center_of(cell), SPEED, RADIUS)).value);
        soldiers_.push_back({army.back(), color, false});
    }
    crowd_.send(army, astar::center_of(goal));
}

void CrowdScene::onTap(const Touch* touch) {
    astar::UnitIds selection;
    for (const Soldier& soldier : soldiers_) {
        if (soldier.selected) selection.push_back(soldier.id);
    }
    crowd_.send(selection, tiles_->positionOf(tiles_->pointAt(touch)));
}

void CrowdScene::onDrag(const Touch* touch, bool ended) {
    Rect box(touch->getStartLocation(), Size::ZERO);
    box.merge(Rect(touch->getLocation(), Size::ZERO));
    int count = 0;
    for (Soldier& soldier : soldiers_) {
        const Vec2 point = tiles_->pointOf(crowd_.state(soldier.id).value.position);
        soldier.selected = box.containsPoint(canvas_->convertToWorldSpace(point));
        count += soldier.selected ? 1 : 0;
    }
    say(StringUtils::format("%d selected. Tap to send them.", count));
    frame_->clear();
    if (!ended) frame_->drawRect(box.origin, box.origin + Vec2(box.size), Color4F::WHITE);
}

// Ticks have a fixed length, whatever the frame rate.
void CrowdScene::update(float seconds) {
    lag_ = std::min(lag_ + seconds, 10 * TICK);
    while (lag_ >= TICK) {
        crowd_.step();
        lag_ -= TICK;
    }
    drawSoldiers();
}

void CrowdScene::drawSoldiers() {
    canvas_->clear();
    for (const Soldier& soldier : soldiers_) {
        const astar::UnitState state = crowd_.state(soldier.id).value;
        // It is drawn one tick behind, part of the way through its last step.
        const Vec2 point = tiles_->pointOf(state.position - state.velocity * (1 - lag_ / TICK));
        canvas_->drawDot(point, DRAWN_RADIUS, soldier.selected ? Color4F::WHITE : Color4F::BLACK);
        canvas_->drawDot(point, DRAWN_RADIUS - (soldier.selected ? 5.0F : 2.0F), soldier.color);
    }
}
