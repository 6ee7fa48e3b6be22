// Checks the adapter inside the real cocos2d-x, on a desktop. docs/cocos2dx.md says how to build and run it.
#include "engine.hpp"

namespace {

class Host : public cocos2d::Application {
    bool applicationDidFinishLaunching() override { return true; }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    if (arguments.size() < 3) {
        std::puts("usage: engine-check EXAMPLE_RESOURCES_FOLDER MAP.tmx... (absolute paths)");
        return 2;
    }
    const Host host;
    cocos2d::Director* director = cocos2d::Director::getInstance();
    director->setOpenGLView(cocos2d::GLViewImpl::create("astar"));
    director->getOpenGLView()->setDesignResolutionSize(480, 320, ResolutionPolicy::SHOW_ALL);
    cocos2d::FileUtils::getInstance()->addSearchPath(arguments[1]);
    std::printf("%s\n", cocos2d::cocos2dVersion());

    for (const float scale : {1.0F, 2.0F, 2.4F}) {
        director->setContentScaleFactor(scale);
        for (std::size_t index = 2; index < arguments.size(); ++index) {
            const cocos2d::AutoreleasePool pool;
            Tally::get().subject = arguments[index] + " at scale " + std::to_string(scale);
            checkMap(arguments[index]);
        }
        Tally::get().subject = "scale " + std::to_string(scale);
        checkTiles();
        checkWalks();
        checkRoutes();
    }
    return Tally::get().report();
}
