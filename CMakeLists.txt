cmake_minimum_required(VERSION 3.25)
project(Puzzlewright VERSION 0.1.0 DESCRIPTION "A studio for Sokoban, jigsaw and tile-swap puzzles" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(PUZZLEWRIGHT_FUZZERS "Build a libFuzzer program for each reader, as the fuzz preset does" OFF)

include(packaging/cmake/toolchain.cmake)
include(packaging/cmake/places.cmake)
include(packaging/cmake/libraries.cmake)
include(packaging/cmake/layers.cmake)
include(packaging/cmake/programs.cmake)

add_subdirectory(core)
add_subdirectory(player)
add_subdirectory(editor)
add_subdirectory(levels)
add_subdirectory(docs)
include(packaging/cmake/downloads.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
