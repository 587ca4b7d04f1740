puzzlewright_add_tests(pw_core progress_store_test.cpp)
target_link_libraries(progress_store_test PRIVATE Qt6::Sql)
