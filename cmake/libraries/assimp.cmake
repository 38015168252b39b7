# Debian's tarball lacks most of contrib/, so a copy of the source gets the pinned libraries in its place.
set(root ${CMAKE_BINARY_DIR}/assimp)
file(COPY ${assimp_SOURCE}/ DESTINATION ${root} PATTERN test EXCLUDE PATTERN .git EXCLUDE)
function(supply name folder)
    if(NOT EXISTS ${root}/contrib/${name})
        file(CREATE_LINK ${folder} ${root}/contrib/${name} SYMBOLIC)
    endif()
endfunction()
supply(pugixml ${pugixml_SOURCE})
supply(rapidjson ${rapidjson_SOURCE})
supply(utf8cpp ${utfcpp_SOURCE})
supply(stb ${stb_SOURCE})
supply(unzip ${zlib_SOURCE}/contrib/minizip)

# Assimp gives every instance of an FBX mesh the materials of the first. This converts it again when they differ.
set(converter ${root}/code/AssetLib/FBX/FBXConverter.cpp)
set(lookup "MeshMap::const_iterator it = meshes_converted.find(&mesh);")
file(READ ${converter} text)
string(REPLACE "${lookup}" "
    static std::map<const MeshGeometry *, std::vector<const Material *>> last_materials;
    if (last_materials[&mesh] != model.GetMaterials()) meshes_converted.erase(&mesh);
    last_materials[&mesh] = model.GetMaterials();
    ${lookup}" text "${text}")
file(WRITE ${converter} "${text}")

foreach(option BUILD_SHARED_LIBS ASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT ASSIMP_BUILD_TESTS ASSIMP_BUILD_ZLIB
        ASSIMP_INSTALL ASSIMP_WARNINGS_AS_ERRORS ASSIMP_BUILD_USE_CCACHE)
    set(${option} OFF CACHE BOOL "")
endforeach()
foreach(option ASSIMP_NO_EXPORT ASSIMP_BUILD_MINIZIP ASSIMP_IGNORE_GIT_HASH ASSIMP_BUILD_OBJ_IMPORTER
        ASSIMP_BUILD_COLLADA_IMPORTER ASSIMP_BUILD_FBX_IMPORTER ASSIMP_BUILD_GLTF_IMPORTER)
    set(${option} ON CACHE BOOL "")
endforeach()
# The baker links zlib itself.
set(ZLIB_INCLUDE_DIR ${zlib_SOURCE} CACHE PATH "")
set(ZLIB_LIBRARY z CACHE FILEPATH "")

add_compile_options(-O2 -fwasm-exceptions)
add_subdirectory(${root} assimp-build)
set_target_properties(assimp PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${OUTPUT})
file(COPY ${CMAKE_BINARY_DIR}/assimp-build/include DESTINATION ${OUTPUT})
