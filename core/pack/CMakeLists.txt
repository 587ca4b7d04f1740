target_sources(pw_core PRIVATE
    assist_text.cpp
    bundled_packs.cpp
    pack_check.cpp
    pack_file.cpp
    pack_json.cpp
    problem_text.cpp
    progress_store.cpp
    solutions.cpp
    zip.cpp
)

# Debian's CMake config for libzip is broken.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip>=1.6)
target_link_libraries(pw_core PRIVATE PkgConfig::libzip)
target_link_libraries(pw_core PRIVATE Qt6::Sql)
