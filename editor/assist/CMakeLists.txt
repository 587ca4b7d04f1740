target_sources(pw_editor PRIVATE
    assist_panel.cpp
    board_items.cpp
    difficulty_plot.cpp
    difficulty_section.cpp
    generator_dialog.cpp
    job_status.cpp
    lock_tool.cpp
    optimiser_section.cpp
    pack_ratings.cpp
    suggestions_section.cpp
    what_if_section.cpp
)
