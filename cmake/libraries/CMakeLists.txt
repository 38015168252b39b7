# Builds the one third-party library named by LIBRARY as libLIBRARY.a. scripts/libraries.sh runs this once per recipe
# and keeps the result in the cache, for every checkout and for debug and release alike.
cmake_minimum_required(VERSION 4.4)
project(library C CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(${SOURCES})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${OUTPUT})
add_compile_options(-w -ffp-contract=off -DNDEBUG)
if(EMSCRIPTEN)
    add_compile_options(-Os -msimd128 -sSUPPORT_LONGJMP=wasm)
else()
    add_compile_options(-O1)
endif()
include(${LIBRARY}.cmake)
