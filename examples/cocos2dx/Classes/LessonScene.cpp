#include "LessonScene.h"

#include <algorithm>
#include <vector>

#include "WalkScene.h"

USING_NS_CC;

namespace {
const astar::Point START = {2, 2};
const astar::Point GOAL = {8, 3};
const float HALF_CELL = 39;
const float SPEED = 240;
const int ABOVE_TILES = 10;

Color4F rgb(GLubyte red, GLubyte green, GLubyte blue) { return Color4F(Color3B(red, green, blue)); }
}  // namespace

bool LessonScene::init() {
    if (!MapScene::init()) return false;
    TMXTiledMap* map = addMap("lesson.tmx");
    tiles_ = astar::TileGrid::fromLayer(map, "Walls");
    if (!tiles_) return false;
    search_ = astar::Search(tiles_->grid(), astar::Query(START, GOAL));

    board_ = DrawNode::create();
    map->addChild(board_, ABOVE_TILES);
    hero_ = Sprite::create("hero.png");
    map->addChild(hero_, ABOVE_TILES);

    addButton("Back", [] { Director::getInstance()->replaceScene(WalkScene::create()); });
    addButton("Restart", [this] { restart(); });
    estimateButton_ = addButton("Blind", [this] { switchEstimate(); });
    restart();
    return true;
}

void LessonScene::restart() {
    search_.restart(astar::Query(START, GOAL, blind_ ? ASTAR_BLIND : 0));
    status_ = ASTAR_IN_PROGRESS;
    round_ = 0;
    hero_->stopAllActions();
    hero_->setVisible(false);
    drawSearch();
    say(blind_ ? "Blind search: h is always 0. Tap for each round." : "A*: f = g + h. Tap for each round.");
}

void LessonScene::switchEstimate() {
    blind_ = !blind_;
    estimateButton_->setString(blind_ ? "A*" : "Blind");
    restart();
}

void LessonScene::onTap(const Touch* /*touch*/) {
    if (status_ != ASTAR_IN_PROGRESS) {
        walkPath();
        return;
    }
    status_ = search_.step(1);
    ++round_;
    drawSearch();
    std::vector<astar::SearchNode> closed;
    search_.closed(closed);
    if (status_ == ASTAR_IN_PROGRESS) {
        say(StringUtils::format("Round %d closes (%d, %d).", round_, closed.back().point.x, closed.back().point.y));
    } else if (status_ == ASTAR_OK) {
        say(StringUtils::format("Round %d closes the goal. Tap to walk.", round_));
    } else {
        say(astar::message(status_));
    }
}

void LessonScene::walkPath() {
    astar::Points path;
    const astar::PathInfo found = search_.path(path);
    if (!found) return;
    say(StringUtils::format("The parents give a path of cost %g.", found.cost));
    hero_->setVisible(true);
    hero_->setPosition(tiles_->centerOf(START));
    hero_->runAction(astar::Walk::along(tiles_, path, SPEED));
}

void LessonScene::drawSearch() {
    board_->clear();
    board_->removeAllChildren();
    std::vector<astar::SearchNode> closed;
    std::vector<astar::SearchNode> open;
    astar::Points path;
    search_.closed(closed);
    search_.open(open);
    search_.path(path);

    fill(GOAL, rgb(244, 112, 104));
    for (const astar::SearchNode& node : closed) {
        const bool onPath = std::find(path.begin(), path.end(), node.point) != path.end();
        drawNode(node, onPath ? rgb(255, 200, 112) : rgb(212, 217, 226));
    }
    int place = 0;
    for (const astar::SearchNode& node : open) {
        drawNode(node, rgb(255, 248, 208));
        const Color3B ink = node.point == GOAL ? Color3B(110, 0, 0) : Color3B(214, 24, 24);
        write(node.point, Vec2::ANCHOR_TOP_RIGHT, StringUtils::format("%d", ++place), 18, ink);
    }
}

void LessonScene::drawNode(const astar::SearchNode& node, const Color4F& color) {
    if (node.point != GOAL) fill(node.point, node.point == START ? rgb(112, 208, 120) : color);
    const Color3B ink(30, 34, 44);
    write(node.point, Vec2::ANCHOR_TOP_LEFT, StringUtils::format("f %g", node.f), 18, ink);
    write(node.point, Vec2::ANCHOR_BOTTOM_LEFT, StringUtils::format("g %g", node.g), 15, ink);
    write(node.point, Vec2::ANCHOR_BOTTOM_RIGHT, StringUtils::format("h %g", node.h), 15, ink);
    if (node.parent != node.point) drawArrow(node.point, node.parent);
}

void LessonScene::fill(astar::Point cell, const Color4F& color) {
    const Vec2 half(HALF_CELL, HALF_CELL);
    board_->drawSolidRect(tiles_->centerOf(cell) - half, tiles_->centerOf(cell) + half, color);
}

void LessonScene::drawArrow(astar::Point cell, astar::Point parent) {
    const Vec2 middle = tiles_->centerOf(cell) - Vec2(0, 2);
    const Vec2 way = (tiles_->centerOf(parent) - tiles_->centerOf(cell)).getNormalized();
    const Color4F ink = rgb(70, 78, 98);
    board_->drawSegment(middle - way * 11, middle + way * 4, 1.5F, ink);
    board_->drawTriangle(middle + way * 14, middle + way * 2 + way.getPerp() * 7, middle + way * 2 - way.getPerp() * 7,
                         ink);
}

void LessonScene::write(astar::Point cell, const Vec2& corner, const std::string& text, float size,
                        const Color3B& color) {
    Label* label = makeLabel(text, size, color);
    label->setAnchorPoint(corner);
    label->setPosition(tiles_->centerOf(cell) + (corner * 2 - Vec2::ONE) * (HALF_CELL - 3));
    board_->addChild(label);
}
