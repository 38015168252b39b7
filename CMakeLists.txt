# Run through build.sh, which provides the toolchain and the libraries. Sources are found by folder.
cmake_minimum_required(VERSION 3.20)
project(kiln C CXX)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
    set(platform wasm)
else()
    set(platform native)
endif()

find_program(ccache ccache)
if(ccache)
    set(CMAKE_C_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 ${ccache})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

# find_sources(VARIABLE FOLDERS... [EXCEPT FOLDERS...]): the C and C++ files at any depth.
function(find_sources variable)
    cmake_parse_arguments(arg "" "" EXCEPT ${ARGN})
    set(found)
    foreach(folder ${arg_UNPARSED_ARGUMENTS})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.c ${folder}/*.cpp)
        list(APPEND found ${files})
    endforeach()
    foreach(folder ${arg_EXCEPT})
        list(FILTER found EXCLUDE REGEX "^${folder}/")
    endforeach()
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

include_directories(src build/generated)
add_compile_options(-Wall -Wextra -Werror
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>")

include(cmake/libraries.cmake)
if(EMSCRIPTEN)
    include(cmake/runtime.cmake)
    include(cmake/baker.cmake)
else()
    include(cmake/unit.cmake)
endif()
