find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt defines two folder names for each test, which would keep them from sharing one precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)

# Each `name_test.cpp` becomes the program and CTest test `name_test`, linked to `library`.
function(puzzlewright_add_tests library)
    foreach(source IN LISTS ARGN)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        target_link_libraries(${name} PRIVATE ${library} pw_test_support)
        target_precompile_headers(${name} REUSE_FROM pw_test_support)
        add_test(NAME ${name} COMMAND ${name})
        # Unlike "offscreen", the minimal platform carries out a real QDrag.
        set_tests_properties(${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT "QT_QPA_PLATFORM=minimal:enable_fonts;RC_PARAMS=seed=1")
    endforeach()
endfunction()

add_subdirectory(core/assist)
add_subdirectory(core/formats)
add_subdirectory(core/pack)
add_subdirectory(core/picture)
add_subdirectory(core/sokoban)
add_subdirectory(core/solver)
add_subdirectory(durability)
add_subdirectory(editor)
add_subdirectory(editor/files)
add_subdirectory(fuzz)
add_subdirectory(levels)
add_subdirectory(player/app)
add_subdirectory(player/picture)
add_subdirectory(releases)

if(UNIX) # They read processor time and peak memory through POSIX calls.
    add_subdirectory(bench)
endif()
