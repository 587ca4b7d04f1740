add_library(pw_editor STATIC
    controls.cpp
    document.cpp
    document_commands.cpp
    level_editor.h
)
set_target_properties(pw_editor PROPERTIES AUTOMOC ON)
target_link_libraries(pw_editor PUBLIC pw_player)
target_precompile_headers(pw_editor REUSE_FROM pw_player)

add_subdirectory(assist)
add_subdirectory(cli)
add_subdirectory(files)
add_subdirectory(levels)
add_subdirectory(picture)
add_subdirectory(recovery)
add_subdirectory(sokoban)
add_subdirectory(window)

add_executable(puzzlewright WIN32 main.cpp)
target_link_libraries(puzzlewright PRIVATE pw_editor)
target_precompile_headers(puzzlewright REUSE_FROM pw_player)
