add_executable(solver_bench main.cpp peer.cpp)
set_target_properties(solver_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(solver_bench PRIVATE pw_core CLI11::CLI11)
