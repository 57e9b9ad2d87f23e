# Installing and packaging. The levels, the icon and the translations are compiled into the program.
include(GNUInstallDirs)

set(app_id org.brickbat.Brickbat)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(TARGETS brickbat)
install(FILES pack.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/brickbat)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brickbat)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brickbat RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/brickbat.6.gz)
add_custom_command(OUTPUT ${man_page} DEPENDS linux/brickbat.6
    COMMAND gzip -9 --no-name --stdout ${CMAKE_CURRENT_SOURCE_DIR}/linux/brickbat.6 > ${man_page})
add_custom_target(man_page DEPENDS ${man_page})
add_dependencies(brickbat man_page)

install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES linux/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES icons/brickbat.svg DESTINATION ${icons}/scalable/apps RENAME ${app_id}.svg)
install(FILES icons/brickbat.png DESTINATION ${icons}/128x128/apps RENAME ${app_id}.png)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Brickbat authors")
set(CPACK_PACKAGE_DESCRIPTION "A campaign, the classic two walls, a daily game and duels, with exact resume
and replays. Bots play a level while it is drawn in the editor.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd-data, fonts-noto-cjk")
include(CPack)
