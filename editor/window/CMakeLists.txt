target_sources(pw_editor PRIVATE
    clipboard_actions.cpp
    details_form.cpp
    document_file.cpp
    edit_page.cpp
    export_settings.cpp
    help.cpp
    main_window.cpp
    pack_export.cpp
    play_test.cpp
    properties_panel.cpp
    recent_files.cpp
    reports.cpp
    welcome_page.cpp
)
