target_sources(pw_editor PRIVATE
    crop_geometry.cpp
    export_dialogs.cpp
    jigsaw_panel.cpp
    picture_canvas.cpp
    picture_editor.cpp
    picture_import.cpp
    swap_panel.cpp
)
