# Targets for the third-party libraries, which build.sh has already compiled into the cache.
include(${PROJECT_SOURCE_DIR}/build/${platform}-libraries.cmake)

# library(NAME INCLUDE_FOLDERS...)
function(library name)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${ARGN})
    set(library_includes ${library_includes} ${ARGN} PARENT_SCOPE)
    if(${name}_BUILT)
        target_link_libraries(${name} INTERFACE ${${name}_BUILT}/lib${name}.a)
    endif()
endfunction()

library(cglm ${cglm_SOURCE}/include)
library(stb ${stb_SOURCE})
library(lua ${lua_SOURCE}/src ${lua_SOURCE})
library(bullet ${bullet_SOURCE}/src)
library(meshoptimizer ${meshoptimizer_SOURCE}/src)
library(inih ${inih_SOURCE})
library(zlib ${zlib_SOURCE})
library(cmocka ${cmocka_SOURCE}/include)
library(assimp ${assimp_SOURCE}/include ${assimp_BUILT}/include)

target_compile_definitions(inih INTERFACE INI_HANDLER_LINENO=1 INI_ALLOW_MULTILINE=0 INI_MAX_LINE=1024)
