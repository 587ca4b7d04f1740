target_sources(pw_editor PRIVATE
    level_delegate.cpp
    level_list.cpp
    level_model.cpp
    level_panel.cpp
)
