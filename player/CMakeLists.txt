add_library(pw_player STATIC
    play_session.cpp
    play_view.cpp
    ui/background_job.cpp
    ui/banner.cpp
    ui/file_dialogs.cpp
    ui/flat_style.cpp
    ui/icons.cpp
    ui/preferences.cpp
    ui/progress.cpp
    ui/theme.cpp
    ui/widgets.cpp
)
set_target_properties(pw_player PROPERTIES AUTOMOC ON)
target_link_libraries(pw_player PUBLIC pw_assist pw_core Qt6::Concurrent Qt6::Svg Qt6::Widgets)
target_precompile_headers(pw_player PRIVATE ${PUZZLEWRIGHT_WIDGET_HEADERS})
set_source_files_properties(ui/preferences.cpp PROPERTIES COMPILE_DEFINITIONS PUZZLEWRIGHT_VERSION="${PROJECT_VERSION}")
puzzlewright_embed(pw_player icons "*.svg")
puzzlewright_embed(pw_player app "*.svg")

add_subdirectory(sokoban)
add_subdirectory(picture)
add_subdirectory(app)
