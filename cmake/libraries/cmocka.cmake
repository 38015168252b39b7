set(BUILD_SHARED_LIBS OFF CACHE BOOL "")
set(WITH_EXAMPLES OFF CACHE BOOL "")
set(PICKY_DEVELOPER OFF CACHE BOOL "")
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
# Its own build writes into its source folder, which the cache shares.
file(COPY ${cmocka_SOURCE}/ DESTINATION cmocka)
add_subdirectory(${CMAKE_BINARY_DIR}/cmocka cmocka-build)
