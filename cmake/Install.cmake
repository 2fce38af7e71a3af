# What `cmake --install` installs, and the .deb and the tarball that `cpack` makes of it.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(manuals "${PROJECT_BINARY_DIR}/manuals")
install(TARGETS tilesmith)
install(FILES "${manuals}/tilesmith.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${manuals}/tilesmith" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${manuals}/tilesmith.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
# One build makes both packages, so the .deb overrides this folder while it installs: see PackageOptions.cmake.
set(TILESMITH_ZSH_DIR "${CMAKE_INSTALL_DATADIR}/zsh/site-functions"
    CACHE STRING "The folder for zsh's completions, absolute or relative to the prefix")
install(CODE "
    if(NOT DEFINED TILESMITH_ZSH_DIR)
        set(TILESMITH_ZSH_DIR [[${TILESMITH_ZSH_DIR}]])
    endif()
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"\${TILESMITH_ZSH_DIR}\" OUTPUT_VARIABLE zsh_folder)
    file(INSTALL [[${manuals}/_tilesmith]] DESTINATION \"\${zsh_folder}\")")
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

set(config "${CMAKE_INSTALL_LIBDIR}/cmake/tilesmith")
install(TARGETS public EXPORT tilesmith INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY tools/library/tilesmith TYPE INCLUDE)
install(EXPORT tilesmith NAMESPACE tilesmith:: FILE tilesmithConfig.cmake DESTINATION "${config}")
write_basic_package_version_file(tilesmithConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/tilesmithConfigVersion.cmake" DESTINATION "${config}")
# So that whoever has built only the program can install.
add_dependencies(tilesmith public)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The tilesmith authors")
set(CPACK_PACKAGE_FILE_NAME "tilesmith-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageOptions.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Generates, solves and scores boards, keeps them in a catalog, judges
solutions, and exports test sets that online judges import.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only `judge` and `hack` need these, and only for solutions in their language.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, libasm-java, nodejs, kotlin, golang-go, rustc, mono-mcs")
include(CPack)
