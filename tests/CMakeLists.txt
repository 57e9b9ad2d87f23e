find_package(Qt6 REQUIRED COMPONENTS Test)
# Without the folder names that Qt adds for QFINDTESTDATA: they differ by folder, and would spoil the shared headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# The benchmarks and the fuzzers are built only on demand.
add_custom_target(benchmarks)

add_subdirectory(support)
add_subdirectory(fuzz)
add_subdirectory(record)

set(environment QT_QPA_PLATFORM=offscreen SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8 LANGUAGE=
    DBUS_SESSION_BUS_ADDRESS=disabled:)

# One program for each file. Suites that open windows link the widgets; the others link the core alone.
function(brickbat_add_suite source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE brickbat_test_support)
    target_precompile_headers(${name} REUSE_FROM brickbat_test_support)
    if(source MATCHES "^(app|editor|bench)/")
        target_link_libraries(${name} PRIVATE brickbat_app)
    endif()
    if(name MATCHES "^tst_")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
    else()
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
        add_dependencies(benchmarks ${name})
    endif()
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp bench_*.cpp)
find_package(X11 QUIET)
find_program(XVFB Xvfb)
if(NOT (XVFB AND TARGET X11::SM AND TARGET X11::xcb AND TARGET Qt6::DBus))
    message(STATUS "There is no Xvfb, libSM, xcb or Qt D-Bus: leaving out the tests that need a desktop")
    list(FILTER suites EXCLUDE REGEX "^desktop/")
endif()
foreach(source IN LISTS suites)
    brickbat_add_suite(${source})
endforeach()
if(TARGET tst_desktop)
    target_link_libraries(tst_desktop PRIVATE X11::SM X11::ICE Qt6::DBus)
    add_dependencies(tst_desktop brickbat)
endif()
add_dependencies(tst_verbs brickbat)
add_dependencies(bench_verbs brickbat)

foreach(scale 1.25 1.5)
    add_test(NAME tst_drawing_at_${scale} COMMAND tst_drawing dirtyRectanglesGiveTheSamePictureAsAFullRepaint)
    set_tests_properties(tst_drawing_at_${scale} PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=${scale}")
endforeach()
