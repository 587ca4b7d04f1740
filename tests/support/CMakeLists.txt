add_library(pw_test_support STATIC
    boards.cpp
    drag.cpp
    input.cpp
    outside_files.cpp
)
target_link_libraries(pw_test_support PUBLIC pw_sokoban Qt6::Concurrent Qt6::Test Qt6::Widgets rapidcheck)
set_source_files_properties(outside_files.cpp PROPERTIES COMPILE_DEFINITIONS PUZZLEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(pw_test_support PRIVATE ${PUZZLEWRIGHT_WIDGET_HEADERS} <QSignalSpy> <QTest>)
