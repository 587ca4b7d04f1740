# Plain C++.
add_subdirectory(sokoban)
add_subdirectory(solver)
add_subdirectory(assist)

# Qt, but no widgets. Each folder adds its own sources.
add_library(pw_core STATIC error.cpp languages.cpp)
target_link_libraries(pw_core PUBLIC pw_assist Qt6::Gui PRIVATE Qt6::Concurrent Qt6::Svg)
target_precompile_headers(pw_core PRIVATE ${PUZZLEWRIGHT_CORE_HEADERS})

add_subdirectory(formats)
add_subdirectory(pack)
add_subdirectory(picture)
add_subdirectory(render)

puzzlewright_embed(pw_core skins "*.svg")

file(GLOB translations ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_lrelease(pw_core TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(pw_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB web_player CONFIGURE_DEPENDS ${resources}/web/player/*)
list(FILTER web_player EXCLUDE REGEX "\\.ts$")
set(web_icons back ghost ranking restart success undo zoom-in zoom-out)
list(TRANSFORM web_icons REPLACE ".+" "${resources}/icons/\\0.svg")
qt_add_resources(pw_core web_player PREFIX /web BASE ${resources}/web FILES ${web_player})
qt_add_resources(pw_core web_icons PREFIX /web BASE ${resources} FILES ${web_icons})
