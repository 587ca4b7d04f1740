cmake_minimum_required(VERSION 3.25)
project(Puzzlewright VERSION 0.1.0 DESCRIPTION "A studio for Sokoban, jigsaw and tile-swap puzzles" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(PUZZLEWRIGHT_FUZZERS "Build a libFuzzer program for each reader, as the fuzz preset does" OFF)

include(packaging/cmake/toolchain.cmake)

find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(TIFF REQUIRED COMPONENTS CXX)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui LinguistTools Network Sql Svg WebSockets Widgets)
pkg_check_modules(PHOTO_CODECS REQUIRED IMPORTED_TARGET lcms2 libheif libturbojpeg)
pkg_check_modules(CLIPPER REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(QR_CODES REQUIRED IMPORTED_TARGET qrcodegencpp)

include(packaging/cmake/layers.cmake)

add_subdirectory(core)
add_subdirectory(player)
add_subdirectory(editor)
add_subdirectory(levels)
add_subdirectory(docs)
include(packaging/cmake/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
