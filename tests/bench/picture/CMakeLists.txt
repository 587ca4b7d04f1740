# It reads CPU time and peak memory through POSIX calls.
if(UNIX)
    add_executable(picture_bench EXCLUDE_FROM_ALL picture_bench.cpp)
    target_link_libraries(picture_bench PRIVATE pw_editor Qt6::Test)
endif()
