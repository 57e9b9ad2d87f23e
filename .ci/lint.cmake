# The target `lint` runs clang-tidy on each source file that has changed, or whose headers have, since it last passed.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} app/*.cpp core/*.cpp editor/*.cpp tests/*.cpp)
set(stamps)
foreach(source IN LISTS sources)
    string(MAKE_C_IDENTIFIER ${source} name)
    set(stamp ${PROJECT_BINARY_DIR}/${name}.passed)
    add_custom_command(OUTPUT ${stamp} DEPFILE ${stamp}.d COMMENT "Linting ${source}" VERBATIM
        DEPENDS ${source} .clang-tidy CMakeLists.txt
        COMMAND clang-tidy-19 -p ${PROJECT_BINARY_DIR} --quiet ${PROJECT_SOURCE_DIR}/${source}
            --extra-arg=-Wp,-dependency-file,${stamp}.d,-MT,${stamp}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    list(APPEND stamps ${stamp})
endforeach()
add_custom_target(lint DEPENDS ${stamps})
