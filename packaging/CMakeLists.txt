# What makes the programs part of a desktop, and the Debian package.
set(id org.tactus.Tactus)
set(CPACK_PACKAGE_CONTACT "The Tactus project <tactus@example.org>" CACHE STRING "Who answers for the package")

install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/tactus.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES copyright ../README.md ../CHANGELOG.md DESTINATION share/doc/tactus)
install(DIRECTORY ../docs DESTINATION share/doc/tactus)

function(tactus_install_compressed file folder)
    cmake_path(GET file FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)
tactus_install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog share/doc/tactus)
tactus_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/tactus.1 share/man/man1)
tactus_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/tactus-cli.1 share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for rhythm game levels")
set(CPACK_PACKAGE_DESCRIPTION "Tactus edits Violet Rush levels and osu!catch maps in the games' own files.
It times a song, checks a chart as you edit, and plays any part at once.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, and so is not found from the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libasound2-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
