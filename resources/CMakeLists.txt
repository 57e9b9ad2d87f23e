# Installing and packaging. The levels, the icon and the translations are compiled into the program.
include(GNUInstallDirs)

set(app_id org.brickbat.Brickbat)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(TARGETS brickbat)
install(FILES pack.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/brickbat)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brickbat PATTERN *.gif EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brickbat RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

function(install_compressed source name destination)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name})
    execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${source} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()

install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/linux/brickbat.6 brickbat.6.gz ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md changelog.gz ${CMAKE_INSTALL_DATADIR}/doc/brickbat)
install(FILES linux/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES icons/brickbat.svg DESTINATION ${icons}/scalable/apps RENAME ${app_id}.svg)
install(FILES icons/brickbat.png DESTINATION ${icons}/128x128/apps RENAME ${app_id}.png)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Brickbat authors <nobody@brickbat.invalid>" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION "A campaign, the classic two walls, a daily game and duels, with exact resume
and replays. Bots play a level while it is drawn in the editor.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd-data, fonts-noto-cjk")
include(CPack)
