cmake_minimum_required(VERSION 3.22)
project(Brickbat VERSION 1.0.0 DESCRIPTION "Breakout with a level editor" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets OPTIONAL_COMPONENTS DBus)

if(MSVC)
    add_compile_options(/W4 /fp:strict /utf-8)
else()
    # A fused multiply-add rounds differently, and a replay must give the same bits in every build.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()
add_compile_definitions(QT_NO_KEYWORDS BRICKBAT_VERSION="${PROJECT_VERSION}")

# A static library of every source file in and below the current folder, but main.cpp.
function(brickbat_add_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BRICKBAT_LINT)
    include(.ci/lint.cmake)
endif()
