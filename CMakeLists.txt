# Gives astar::astar to add_subdirectory and FetchContent. It is static, unless ASTAR_SHARED is on.
cmake_minimum_required(VERSION 3.15)
project(astar LANGUAGES C)

option(ASTAR_SHARED "Link astar as a shared library" ${BUILD_SHARED_LIBS})
set(ASTAR_CARGO_TARGET "" CACHE STRING "The Rust target, such as aarch64-linux-android; empty for this machine")
find_program(ASTAR_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT ASTAR_CARGO)
  message(FATAL_ERROR "astar is built with Rust 1.85 or newer, and cargo was not found")
endif()

set(directory "${CMAKE_CURRENT_BINARY_DIR}/cargo/${ASTAR_CARGO_TARGET}/release")
if(ASTAR_SHARED)
  set(crate_type cdylib)
  set(library "${directory}/${CMAKE_SHARED_LIBRARY_PREFIX}astar${CMAKE_SHARED_LIBRARY_SUFFIX}")
  add_library(astar::astar SHARED IMPORTED GLOBAL)
else()
  set(crate_type staticlib)
  set(library "${directory}/${CMAKE_STATIC_LIBRARY_PREFIX}astar${CMAKE_STATIC_LIBRARY_SUFFIX}")
  add_library(astar::astar STATIC IMPORTED GLOBAL)
  set_target_properties(astar::astar PROPERTIES INTERFACE_LINK_LIBRARIES
    "$<$<PLATFORM_ID:Linux>:pthread;dl;m>;$<$<PLATFORM_ID:Windows>:ntdll;userenv;ws2_32>")
endif()

add_custom_target(astar_cargo
  COMMAND "${ASTAR_CARGO}" rustc --release --locked --lib --crate-type ${crate_type}
    --target-dir "${CMAKE_CURRENT_BINARY_DIR}/cargo" $<$<BOOL:${ASTAR_CARGO_TARGET}>:--target=${ASTAR_CARGO_TARGET}>
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  BYPRODUCTS "${library}"
  COMMAND_EXPAND_LISTS VERBATIM)
add_dependencies(astar::astar astar_cargo)
set_target_properties(astar::astar PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
