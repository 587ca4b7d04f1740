target_sources(pw_editor PRIVATE arrays_dialogs.cpp)
