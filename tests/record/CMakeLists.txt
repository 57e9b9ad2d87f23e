# The corpus once more, against a copy of the core in which the game has been retuned and has gained a drop.
set(retuned ${CMAKE_CURRENT_BINARY_DIR}/retuned)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/core/file/*.cpp ${PROJECT_SOURCE_DIR}/core/level/*.cpp ${PROJECT_SOURCE_DIR}/core/sim/*.cpp
    ${PROJECT_SOURCE_DIR}/core/bot/*.cpp ${PROJECT_SOURCE_DIR}/core/record/*.cpp)
list(APPEND sources core/play/session.cpp tests/support/sandbox.cpp tests/support/sample_games.cpp)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)

# Takes a file, then pairs of a pattern and what replaces it.
function(retune file)
    set(original ${PROJECT_SOURCE_DIR}/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
    file(READ ${original} text)
    while(ARGN)
        list(POP_FRONT ARGN pattern replacement)
        if(NOT text MATCHES "${pattern}")
            message(FATAL_ERROR "${file} no longer holds ${pattern}")
        endif()
        string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
    endwhile()
    file(CONFIGURE OUTPUT ${retuned}/${file} CONTENT "@text@" @ONLY)
    list(REMOVE_ITEM sources ${original})
    set(sources ${sources} ${retuned}/${file} PARENT_SCOPE)
endfunction()

retune(core/level/drops.h "    Wide,\n" "    Trial,\n    Wide,\n")
retune(core/level/drops.cpp "seconds = 20" "seconds = 13" "frequency = 1," "frequency = 4," "{.id = Drop::Wide,"
    "{.id = Drop::Trial, .symbol = '$', .points = 1, .frequency = 50, .glyph = \"\"},\n    {.id = Drop::Wide,")
retune(core/level/bricks.cpp "hits = 3" "hits = 2" "hits = 4" "hits = 6" "([pP]oints = [0-9]+)" "\\10")
retune(core/sim/tuning.cpp "(Speed = [0-9]+)" "\\1 + 9" "(paddle = [0-9]+)" "\\1 - 5" "ticksIn\\(([0-9.]+)\\)" "ticksIn(2 * \\1)")

add_executable(tst_corpus_retuned tst_corpus.cpp ${sources})
target_include_directories(tst_corpus_retuned PRIVATE ${retuned} ${PROJECT_SOURCE_DIR})
target_compile_definitions(tst_corpus_retuned PRIVATE BRICKBAT_RETUNED BRICKBAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(tst_corpus_retuned PRIVATE -O0)
target_link_libraries(tst_corpus_retuned PRIVATE Qt6::Gui Qt6::Concurrent Qt6::Test)
target_precompile_headers(tst_corpus_retuned PRIVATE <QtCore> <QImage>)
set_target_properties(tst_corpus_retuned PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
qt_add_resources(tst_corpus_retuned facts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/release-1.0.json)
add_test(NAME tst_corpus_retuned COMMAND tst_corpus_retuned eachGameVerifiesAndResumes newGamesPlayDifferently)
