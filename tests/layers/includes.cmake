# Fails if a layer includes one that it does not use, or any header of the solver but its three public ones.
# Each line of REACHES is a layer's folder and then those that it may include, with | between them.
cmake_minimum_required(VERSION 3.25)

file(STRINGS ${REACHES} reaches)
foreach(reach IN LISTS reaches)
    string(REGEX MATCH "^[^|]+" folder "${reach}")
    file(GLOB_RECURSE sources ${folder}/*.cpp ${folder}/*.h)
    if(NOT sources)
        message(SEND_ERROR "${folder} has no sources")
    endif()
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
        foreach(header IN LISTS includes)
            if(NOT header MATCHES "^(${reach})/" OR
                (header MATCHES "^core/solver/" AND NOT folder STREQUAL core/solver AND NOT header MATCHES "/(as_played|shorten|solver)\\.h$"))
                message(SEND_ERROR "${source} may not include ${header}")
            endif()
        endforeach()
    endforeach()
endforeach()
