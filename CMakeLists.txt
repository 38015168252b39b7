# Run through build.sh, which provides the toolchain and the libraries. Sources are found by folder.
cmake_minimum_required(VERSION 4.4)
project(kiln C CXX)

if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 or later is needed, and this is ${CMAKE_C_COMPILER_VERSION}")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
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
