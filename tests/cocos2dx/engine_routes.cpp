// Walk::toPoint under the engine's action manager, on the example's maps.
#include "engine.hpp"

using namespace cocos2d;
using astar::Position;
using astar::Walk;

namespace {

const float SPEED = 120;
const float FRAME = 1.0F / 60;

// The map is open but for a wall from (6,0) to (6,6), and the hero is no child of it.
struct Stage {
    TMXTiledMap* map;
    astar::TileGridPtr tiles;
    float radius;
    RefPtr<Node> root = Node::create();
    RefPtr<Node> hero = Node::create();
    std::vector<astar::Status> endings;

    Stage(const std::string& file, std::uint32_t size) : map(TMXTiledMap::create(file)), radius(size / 2.0F - 0.1F) {
        astar::TileOptions options;
        options.rules = astar::Rules(ASTAR_MOVES_8, size);
        tiles = astar::TileGrid::fromFunction(
            map, [](astar::Point cell) { return cell.x == 6 && cell.y <= 6 ? 0 : 1; }, options);
        map->setScale(0.5F);
        map->setPosition(13, -40);
        root->addChild(map);
        root->addChild(hero);
        hero->setPosition(map->convertToWorldSpace(tiles->bodyCenterOf({1, 1})));
        root->onEnter();
    }

    ~Stage() {
        root->onExit();
        root->cleanup();
    }

    Vec2 onMap() const { return map->convertToNodeSpace(hero->getPosition()); }

    void send(Position goal) {
        hero->runAction(Walk::toPoint(tiles, tiles->pointOf(goal), radius, SPEED, [this](astar::Status status) {
                            endings.push_back(status);
                        })->clone());
    }

    // Gives the number of frames that the walk took.
    int run(int limit = 5000) const {
        int frames = 0;
        for (; frames < limit && Walk::of(hero) != nullptr; ++frames) {
            const Vec2 before = onMap();
            Director::getInstance()->getActionManager()->update(FRAME);
            EXPECT(before.distance(onMap()) < SPEED * FRAME + 0.01F);
            const Position at = tiles->positionOf(onMap());
            EXPECT(std::hypot(std::fmax(std::abs(at.x - 6.5) - 0.5, 0), std::fmax(at.y - 7, 0)) > radius - 0.001);
        }
        return frames;
    }

    bool restsAt(Position at) const {
        return Walk::of(hero) == nullptr && onMap().distance(tiles->pointOf(at)) < 0.01F;
    }
};

void checkRoute(const std::string& file, std::uint32_t size) {
    Stage stage(file, size);
    const astar::Point last = {static_cast<int>(size), static_cast<int>(size)};
    EXPECT(stage.onMap().distance(stage.tiles->centerOf({1, 1}).getMidpoint(stage.tiles->centerOf(last))) < 0.01F);

    stage.send({8.3, 1.7});
    std::vector<Vec2> points = Walk::of(stage.hero)->pointsAhead();
    EXPECT(points.size() == 4 &&
           points[1].distance(stage.tiles->pointOf({6 - stage.radius, 7 + stage.radius})) < 0.01F);
    float length = 0;
    for (std::size_t index = 1; index < points.size(); ++index) length += points[index].distance(points[index - 1]);
    EXPECT(std::abs(stage.run() - length / (SPEED * FRAME)) <= 1 && stage.restsAt({8.3, 1.7}));

    stage.send({1.25, 1.25});
    stage.run(9);
    stage.send({6.75, 2.25});
    stage.run();
    EXPECT(stage.restsAt({7 + stage.radius, 2.25}));

    stage.send({1.25, 1.25});
    stage.run(3);
    for (int y = 7; y < stage.tiles->grid().bounds().height; ++y) stage.tiles->grid().set_cell({6, y}, 0);
    stage.run();
    EXPECT(stage.restsAt({7 + stage.radius, 1.25}));

    stage.send({8, 6});
    Walk::of(stage.hero)->retarget({7, 4});
    stage.run();
    EXPECT(stage.restsAt(astar::center_of({7, 4}, size)));
    EXPECT(stage.endings == std::vector<astar::Status>{ASTAR_OK, ASTAR_PARTIAL, ASTAR_PARTIAL, ASTAR_OK});
}

void checkRefusal(const std::string& file, float radius, astar::Status status) {
    Stage stage(file, 1);
    const Vec2 before = stage.onMap();
    stage.radius = radius;
    stage.send({3, 3});
    Director::getInstance()->getActionManager()->update(FRAME);
    EXPECT(stage.endings == std::vector<astar::Status>{status} && stage.onMap().distance(before) < 0.01F);
}

}  // namespace

void checkRoutes() {
    for (const char* file : {"orthogonal.tmx", "isometric.tmx"}) {
        for (const std::uint32_t size : {1U, 2U}) checkRoute(file, size);
    }
    checkRefusal("orthogonal.tmx", 0.6F, ASTAR_ERROR_INVALID_ARGUMENT);
    checkRefusal("hexagonal.tmx", 0.4F, ASTAR_ERROR_UNSUPPORTED);
    checkRefusal("staggered.tmx", 0.4F, ASTAR_ERROR_UNSUPPORTED);
}
