find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB languages CONFIGURE_DEPENDS brickbat_*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)

# An object library: nothing refers to the resource, so the linker would drop it from a static one.
add_library(brickbat_translations OBJECT)
target_link_libraries(brickbat_translations PRIVATE Qt6::Core)
set_target_properties(brickbat_translations PROPERTIES AUTOMOC OFF)
qt_add_resources(brickbat_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(brickbat_core INTERFACE $<TARGET_OBJECTS:brickbat_translations>)
add_dependencies(brickbat_core brickbat_translations)

# English needs only its plural forms.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/brickbat_en.ts)
list(REMOVE_ITEM languages ${english})
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -I . app core editor)
add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${lupdate} -ts ${languages}
    COMMAND ${lupdate} -pluralonly -ts ${english})
