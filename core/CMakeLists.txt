# Plain C++.
add_subdirectory(sokoban)
add_subdirectory(solver)
add_subdirectory(assist)

# Qt, but no widgets. Each folder adds its own sources.
add_library(pw_core STATIC error.cpp languages.cpp)
target_link_libraries(pw_core PUBLIC pw_solver Qt6::Gui PRIVATE Qt6::Concurrent Qt6::Svg)
target_precompile_headers(pw_core PRIVATE ${PUZZLEWRIGHT_CORE_HEADERS})

add_subdirectory(formats)
add_subdirectory(pack)
add_subdirectory(picture)
add_subdirectory(render)

puzzlewright_embed(pw_core skins "*.svg")

file(GLOB translations ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_lrelease(pw_core TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(pw_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
