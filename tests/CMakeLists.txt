find_package(Qt6 REQUIRED COMPONENTS Test)

set(PUZZLEWRIGHT_TEST_PERCENT 100 CACHE STRING "The share of their random cases that the tests try")

# Qt defines two folder names for each test, which would keep them from sharing one precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

puzzlewright_precompile(pw_test_headers USES Qt6::Network Qt6::Test Qt6::Widgets tl::expected
    HEADERS ${PUZZLEWRIGHT_WIDGET_HEADERS} <QSignalSpy> <QTest>)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(pw_test_support STATIC ${support})
target_link_libraries(pw_test_support PUBLIC pw_sokoban Qt6::Network Qt6::Test Qt6::Widgets rapidcheck)
target_precompile_headers(pw_test_support REUSE_FROM pw_test_headers)
if(WIN32)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate) # Part of Gui, before Qt 6.10.
    target_link_libraries(pw_test_support PRIVATE Qt6::GuiPrivate)
endif()
set_source_files_properties(support/outside_files.cpp PROPERTIES
    COMPILE_DEFINITIONS PUZZLEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(puzzlewright_test_library name source)
    add_library(${name} STATIC ${source})
    target_link_libraries(${name} PUBLIC ${ARGN} pw_test_support)
    target_precompile_headers(${name} REUSE_FROM pw_test_headers)
endfunction()

# AUTOMOC would compile one more file for each test.
add_custom_target(test_mocs)

# Each `name_test.cpp` in the folder becomes the program and CTest test `name_test`, linked to the libraries.
function(puzzlewright_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        target_sources(test_mocs PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        add_dependencies(${name} test_mocs)
        target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${ARGN} pw_test_support)
        target_precompile_headers(${name} REUSE_FROM pw_test_headers)
        # A test spends its time in the layers, and compiles in half the time so.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
        add_test(NAME ${name} COMMAND ${name})
        # Unlike "offscreen", the minimal platform carries out a real QDrag. Wine wants its prefix on Qt's variables.
        set(platform QT_QPA_PLATFORM=minimal:enable_fonts)
        set(percent ${PUZZLEWRIGHT_TEST_PERCENT})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "${platform};WINE${platform};TEST_PERCENT=${percent};RC_PARAMS=seed=1 max_success=${percent}")
    endforeach()
endfunction()

puzzlewright_test_library(pw_solver_oracle "core/solver/mechanics_oracle.cpp;core/solver/oracle.cpp" pw_solver)
puzzlewright_test_library(pw_editor_rig editor/editor_rig.cpp pw_editor)
puzzlewright_test_library(pw_party_rig core/party/party_rig.cpp pw_party Qt6::WebSockets)
puzzlewright_test_library(pw_fuzzed_readers "fuzz/played_input.cpp;fuzz/readers.cpp" pw_party)

if(CMAKE_BUILD_TYPE STREQUAL Debug) # Unoptimised, its exhaustive searches take minutes.
    target_compile_options(pw_solver_oracle PRIVATE -O2)
    set_target_properties(pw_solver_oracle PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

puzzlewright_tests(core/assist pw_assist pw_solver_oracle)
puzzlewright_tests(core/cli pw_formats Qt6::Sql)
puzzlewright_tests(core/cut pw_cut pw_photo)
puzzlewright_tests(core/formats pw_formats Qt6::Svg)
puzzlewright_tests(core/party pw_party_rig Qt6::Sql)
puzzlewright_tests(core/photo pw_formats)
puzzlewright_tests(core/play pw_formats)
puzzlewright_tests(core/playtest pw_playtest)
puzzlewright_tests(core/report pw_report)
puzzlewright_tests(core/scan pw_scan)
puzzlewright_tests(core/sokoban pw_sokoban)
puzzlewright_tests(core/solver pw_solver_oracle)
puzzlewright_tests(core/store pw_formats pw_store Qt6::Sql)
puzzlewright_tests(editor pw_editor_rig)
puzzlewright_tests(editor/files pw_editor_rig)
puzzlewright_tests(editor/picture pw_editor_rig)
puzzlewright_tests(editor/playtests pw_editor_rig pw_party_rig pw_player)
puzzlewright_tests(fuzz pw_fuzzed_readers)
puzzlewright_tests(levels pw_formats)
puzzlewright_tests(player/app pw_player Qt6::Sql)
puzzlewright_tests(player/party pw_party_rig pw_player Qt6::Sql)
puzzlewright_tests(player/picture pw_session)
puzzlewright_tests(releases pw_formats)
puzzlewright_tests(windows pw_editor_rig pw_party_rig pw_player)
add_dependencies(cli_test puzzlewright-cli)
add_dependencies(released_commands_test puzzlewright-cli)
add_dependencies(server_test puzzlewright-cli)
add_dependencies(seat_test puzzlewright-cli)
add_dependencies(recovery_test puzzlewright)

add_subdirectory(fuzz)
add_subdirectory(layers)

if(LINUX) # They kill processes, and read processor time and peak memory, through its calls and files.
    puzzlewright_tests(durability pw_formats)
    add_dependencies(interrupted_save_test puzzlewright-cli)
    add_subdirectory(bench)
endif()
