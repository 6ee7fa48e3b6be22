# A game that gets astar in the way that WAY names. Its sources are the example in docs/c.md, and crowd.cpp.
cmake_minimum_required(VERSION 3.15)
project(game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)

if(WAY STREQUAL "add_subdirectory")
  add_subdirectory("${CHECKOUT}" astar)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(astar GIT_REPOSITORY "file://${CHECKOUT}" GIT_TAG "${COMMIT}")
  FetchContent_MakeAvailable(astar)
else()
  find_package(astar 0.1 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE astar::astar)
add_executable(crowd crowd.cpp)
target_link_libraries(crowd PRIVATE astar::astar)
