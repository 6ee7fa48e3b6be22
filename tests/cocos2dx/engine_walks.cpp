// The Walk action under the engine's action manager, on the lesson's map, which has a wall from (4,1) to (4,4).
#include "engine.hpp"

using namespace cocos2d;
using astar::Walk;

namespace {

const float SPEED = 120;
const float FRAME = 1.0F / 60;

struct Stage {
    TMXTiledMap* map = TMXTiledMap::create("lesson.tmx");
    astar::TileGridPtr tiles = astar::TileGrid::fromLayer(map, "Walls", ASTAR_MOVES_8);
    RefPtr<Node> root = Node::create();
    RefPtr<Node> hero = Node::create();
    std::vector<astar::Status> endings;
    Walk::OnEnd note = [this](astar::Status status) { endings.push_back(status); };

    explicit Stage(bool heroOnMap = true) {
        map->setScale(0.5F);
        map->setPosition(13, -40);
        root->addChild(map);
        (heroOnMap ? map : root.get())->addChild(hero);
        hero->setPosition(tiles->centerOf({2, 2}, hero->getParent()));
        root->onEnter();
    }

    ~Stage() {
        root->onExit();
        root->cleanup();
    }

    Vec2 onMap() const { return map->convertToNodeSpace(hero->getParent()->convertToWorldSpace(hero->getPosition())); }
    bool restsOn(astar::Point cell) const {
        return Walk::of(hero) == nullptr && onMap().distance(tiles->centerOf(cell)) < 0.01F;
    }

    // Gives the number of frames that the walk took.
    int run(int limit = 5000) const {
        int frames = 0;
        for (; frames < limit && Walk::of(hero) != nullptr; ++frames) {
            const Vec2 before = onMap();
            Director::getInstance()->getActionManager()->update(FRAME);
            EXPECT(before.distance(onMap()) < SPEED * FRAME + 0.01F);
            EXPECT(tiles->grid().cell(tiles->cellOf(hero)).value != 0);
        }
        return frames;
    }
};

void checkSpeed(bool heroOnMap) {
    Stage stage(heroOnMap);
    astar::Points path;
    const double length = stage.tiles->grid().find_path({2, 2}, {8, 3}, path).cost * 80 / CC_CONTENT_SCALE_FACTOR();
    stage.hero->runAction(Walk::to(stage.tiles, {8, 3}, SPEED, stage.note)->clone());
    EXPECT(std::abs(stage.run() - length / (SPEED * FRAME)) <= 1);
    EXPECT(stage.restsOn({8, 3}) && stage.endings == std::vector<astar::Status>{ASTAR_OK});
}

void checkSecondTaps(bool heroOnMap) {
    Stage stage(heroOnMap);
    for (int tap = 0; tap < 200; ++tap) {
        const astar::Point goal = {tap * 7 % 10, tap * 3 % 7};
        if (tap % 2 == 0 && Walk::of(stage.hero) != nullptr) {
            Walk::of(stage.hero)->retarget(goal);
        } else {
            stage.hero->runAction(Walk::to(stage.tiles, goal, SPEED));
        }
        EXPECT(stage.hero->getNumberOfRunningActions() == 1);
        stage.run(1 + tap * 13 % 59);
    }
    stage.hero->runAction(Walk::to(stage.tiles, {0, 0}, SPEED));
    stage.run();
    EXPECT(stage.restsOn({0, 0}));
}

void checkEdits() {
    Stage stage;
    stage.hero->runAction(Walk::to(stage.tiles, {8, 2}, SPEED, stage.note));
    stage.run(5);
    stage.tiles->setCost({4, 2}, 1);
    stage.run(1);
    const astar::Points ahead = Walk::of(stage.hero)->cellsAhead();
    EXPECT(std::count(ahead.begin(), ahead.end(), astar::Point{4, 2}) == 1);
    stage.tiles->grid().set_cell({4, 2}, 0);
    stage.run();
    EXPECT(stage.restsOn({8, 2}));

    stage.hero->runAction(Walk::along(stage.tiles, {{8, 2}, {8, 6}, {5, 6}}, SPEED, stage.note));
    stage.run(5);
    stage.tiles->setCost({8, 5}, 0);
    stage.run();
    EXPECT(stage.restsOn({5, 6}));

    stage.hero->runAction(Walk::to(stage.tiles, {8, 5}, SPEED, stage.note));
    stage.run();
    EXPECT(stage.restsOn({7, 5}) && stage.endings == std::vector<astar::Status>{ASTAR_OK, ASTAR_OK, ASTAR_PARTIAL});
}

void checkEndings() {
    Stage stage;
    const std::vector<Walk*> walks = {Walk::to(nullptr, {0, 0}, SPEED, stage.note),
                                      Walk::along(stage.tiles, {}, SPEED, stage.note),
                                      Walk::to(stage.tiles, {2, 2}, SPEED, stage.note)};
    for (Walk* walk : walks) {
        stage.hero->runAction(walk);
        EXPECT(stage.run() == 1 && stage.restsOn({2, 2}));
    }
    EXPECT(stage.endings == std::vector<astar::Status>{ASTAR_ERROR_NULL_POINTER, ASTAR_NO_PATH, ASTAR_OK});

    stage.hero->runAction(Walk::to(stage.tiles, {0, 0}, SPEED, [&](astar::Status) {
        stage.hero->runAction(Walk::to(stage.tiles, {-40, 5}, SPEED));
    }));
    stage.run();
    EXPECT(stage.restsOn({0, 5}));

    stage.hero->runAction(Walk::to(stage.tiles, {1, 5}, SPEED, [&](astar::Status) { stage.hero->removeFromParent(); }));
    Director::getInstance()->getActionManager()->update(100);
    EXPECT(stage.hero->getParent() == nullptr && Walk::of(stage.hero) == nullptr);
}

}  // namespace

void checkWalks() {
    for (const bool heroOnMap : {true, false}) {
        checkSpeed(heroOnMap);
        checkSecondTaps(heroOnMap);
    }
    checkEdits();
    checkEndings();
}
