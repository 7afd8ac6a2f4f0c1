# What a Linux desktop and shell look for, and the Debian package.

include(GNUInstallDirs)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(doc_folder ${share}/doc/interfile)
set(CPACK_PACKAGE_CONTACT "Interfile <interfile@maintainer.invalid>" CACHE STRING "The package's maintainer")

add_custom_command(
    OUTPUT interfile-cli.1.gz interfile-cli.bash
    COMMAND interfile-cli --man-page > interfile-cli.1
    COMMAND gzip -9nf interfile-cli.1
    COMMAND interfile-cli --bash-completion > interfile-cli.bash
    DEPENDS interfile-cli)

# Debian demands a changelog. This one names the version, and has the date of the build or of SOURCE_DATE_EPOCH.
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(name IN ITEMS interfile.1 changelog)
    configure_file(linux/${name}.in ${name} @ONLY)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nfk ${name} DEPENDS ${made}/${name})
endforeach()
add_custom_target(installed-texts ALL DEPENDS interfile-cli.1.gz interfile-cli.bash interfile.1.gz changelog.gz)

install(TARGETS interfile-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/samples DESTINATION ${share}/interfile)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder} FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc_folder})
install(FILES ${made}/interfile-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/interfile-cli.bash DESTINATION ${share}/bash-completion/completions RENAME interfile-cli)
install(FILES ${made}/changelog.gz linux/copyright DESTINATION ${doc_folder})
install(FILES /usr/share/doc/libcli11-dev/copyright DESTINATION ${doc_folder} RENAME copyright-CLI11 OPTIONAL)

if(INTERFILE_DESKTOP)
    install(TARGETS interfile)
    install(FILES ${made}/interfile.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES linux/interfile.desktop DESTINATION ${share}/applications)
    install(FILES linux/local.interfile.Interfile.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES linux/mime.xml DESTINATION ${share}/mime/packages RENAME interfile.xml)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/app.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME interfile.svg)
endif()

set(CPACK_PACKAGE_NAME interfile)
set(CPACK_PACKAGE_VENDOR Interfile)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "merge, append, update, join and look up tables")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/linux/description.txt)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the program runs, which dpkg-shlibdeps cannot see.
set(loaded libqt6sql6-sqlite libqt6sql6-psql libqt6sql6-odbc qt6-qpa-plugins fonts-dejavu-core)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, ca-certificates, xdg-utils")

if(INTERFILE_DESKTOP)
    set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
    include(CPack)
endif()
