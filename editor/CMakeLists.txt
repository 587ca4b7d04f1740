add_library(pw_editor STATIC
    document.cpp
    document_commands.cpp
    level_editor.h
)
set_target_properties(pw_editor PROPERTIES AUTOMOC ON)
target_link_libraries(pw_editor PUBLIC pw_player)
target_precompile_headers(pw_editor REUSE_FROM pw_player)

add_subdirectory(cli)
add_subdirectory(picture)
