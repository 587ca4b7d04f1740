puzzlewright_add_tests(pw_core
    native_pack_test.cpp
    other_formats_test.cpp
    public_files_test.cpp
    sok_test.cpp
    web_page_test.cpp
)
target_link_libraries(other_formats_test PRIVATE Qt6::Svg)
