# `cmake --install` and the Debian package. The binary needs no other file of ours.
include(GNUInstallDirs)

install(TARGETS sealed-orders)
install(DIRECTORY docs/ TYPE DOC)

# The service is only in the package, whose scripts make its user.
install(FILES packaging/sealed-orders.service DESTINATION lib/systemd/system
  COMPONENT service EXCLUDE_FROM_ALL)
install(FILES packaging/sealed-orders.conf DESTINATION /etc
  PERMISSIONS OWNER_READ OWNER_WRITE COMPONENT service EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sealed Orders project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "online umpire for historical wargames")
set(CPACK_PACKAGE_DESCRIPTION
  "Keeps the secret orders of hidden-movement games, for play in a browser or by mail.")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "adduser, ca-certificates, fonts-dejavu-core, tzdata, tzdata-legacy | tzdata-bookworm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
foreach(file IN ITEMS conffiles preinst postinst prerm postrm)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/${file}")
endforeach()
include(CPack)
