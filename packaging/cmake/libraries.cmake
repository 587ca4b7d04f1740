# Finds the libraries. MSYS2 and Homebrew lack three small ones, which are then compiled from their makers' sources.
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(TIFF REQUIRED COMPONENTS CXX)
find_package(ZLIB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui LinguistTools Multimedia Network Sql Svg WebSockets Widgets)
pkg_check_modules(PHOTO_CODECS REQUIRED IMPORTED_TARGET lcms2 libheif librsvg-2.0>=2.52 libturbojpeg zlib)
# GLib asks for -pthread, with which the precompiled headers could not be used.
set_property(TARGET PkgConfig::PHOTO_CODECS PROPERTY INTERFACE_COMPILE_OPTIONS)

include(FetchContent)

# The other arguments go to FetchContent_Declare.
function(puzzlewright_library_from_source name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS;LICENCE" "SOURCES")
    FetchContent_Declare(${name} ${arg_UNPARSED_ARGUMENTS} SOURCE_SUBDIR none) # Their CMake files are too old.
    FetchContent_MakeAvailable(${name})
    list(TRANSFORM arg_SOURCES PREPEND ${${name}_SOURCE_DIR}/)
    file(GLOB sources ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} SYSTEM PUBLIC ${${name}_SOURCE_DIR}/${arg_HEADERS})
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
    if(arg_LICENCE)
        install(FILES ${${name}_SOURCE_DIR}/${arg_LICENCE} DESTINATION ${PUZZLEWRIGHT_LICENCES}/${name})
    endif()
endfunction()

pkg_check_modules(CLIPPER IMPORTED_TARGET polyclipping)
if(CLIPPER_FOUND)
    add_library(clipper ALIAS PkgConfig::CLIPPER)
else() # Clipper2 would not do: it cuts differently, and a stored level must not change.
    puzzlewright_library_from_source(clipper SOURCES cpp/clipper.cpp HEADERS cpp LICENCE License.txt
        URL https://downloads.sourceforge.net/polyclipping/clipper_ver6.4.2.zip
        URL_HASH SHA256=a14320d82194807c4480ce59c98aa71cd4175a5156645c4e2b3edd330b930627)
endif()

pkg_check_modules(QR_CODES IMPORTED_TARGET qrcodegencpp)
if(QR_CODES_FOUND)
    add_library(qrcodegen ALIAS PkgConfig::QR_CODES)
else()
    puzzlewright_library_from_source(qrcodegen SOURCES cpp/qrcodegen.cpp HEADERS cpp LICENCE Readme.markdown
        URL https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
        URL_HASH SHA256=2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
endif()

if(BUILD_TESTING)
    find_package(rapidcheck QUIET)
    if(NOT rapidcheck_FOUND)
        puzzlewright_library_from_source(rapidcheck HEADERS include
            SOURCES src/*.cpp src/detail/*.cpp src/gen/*.cpp src/gen/detail/*.cpp
            URL https://github.com/emil-e/rapidcheck/archive/ff6af6fc683159deb51c543b065eba14dfcf329b.tar.gz)
    endif()
endif()
