target_sources(pw_editor PRIVATE
    analysis.cpp
    analysis_overlays.cpp
    canvas_guides.cpp
    edit_canvas.cpp
    reshape_actions.cpp
    resize_dialog.cpp
    sokoban_editor.cpp
    sokoban_panel.cpp
    tool_box.cpp
    tools/move_tools.cpp
    tools/paint_tools.cpp
    verdict_badge.cpp
)
