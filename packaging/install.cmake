# What `cmake --install` and the Debian package hold.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Wallsnap)
install(TARGETS wallsnap_sim EXPORT WallsnapTargets)
install(DIRECTORY core/sim/include/ TYPE INCLUDE PATTERN inner.h EXCLUDE)
install(EXPORT WallsnapTargets NAMESPACE Wallsnap:: FILE WallsnapConfig.cmake DESTINATION ${package_dir})
# What builds against one release builds against every later one.
write_basic_package_version_file(WallsnapConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/WallsnapConfigVersion.cmake DESTINATION ${package_dir})
if(WALLSNAP_SIM_ONLY)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
set(app_id org.wallsnap.Wallsnap)
install(TARGETS wallsnap)
install(DIRECTORY resources/examples DESTINATION ${data}/wallsnap)
install(DIRECTORY docs/ DESTINATION ${data}/doc/wallsnap/manual)
install(FILES LICENSE DESTINATION ${data}/doc/wallsnap RENAME copyright)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES packaging/${app_id}.desktop DESTINATION ${data}/applications)
install(FILES packaging/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/mime.xml DESTINATION ${data}/mime/packages RENAME ${app_id}.xml)
install(FILES resources/icons/wallsnap.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

set(WALLSNAP_MAINTAINER "Wallsnap maintainers <maintainers@wallsnap.example>" CACHE STRING "For the Debian package")

# Debian wants both compressed, at the highest level and with no time stamp.
find_program(WALLSNAP_GZIP gzip REQUIRED)
foreach(name IN ITEMS wallsnap.1 changelog)
    configure_file(packaging/${name}.in ${name} @ONLY)
    execute_process(COMMAND ${WALLSNAP_GZIP} -9nf ${PROJECT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/wallsnap.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${data}/doc/wallsnap)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wallsnap)
set(CPACK_PACKAGE_CONTACT "${WALLSNAP_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION "Paint the walls of a 2D tile game, play it inside the editor, see every
wall snap, and export TMX. Includes the stepper as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins) # Loaded at run time, so not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-image-formats-plugins, libsdl2-2.0-0")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
