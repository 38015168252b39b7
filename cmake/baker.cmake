# The baker, an ES module for Node. build.sh copies it to lib/baker.js and lib/baker.wasm.
find_sources(sources src/bake)
add_executable(baker ${sources})
set_target_properties(baker PROPERTIES SUFFIX .js LINKER_LANGUAGE CXX)
target_link_libraries(baker PRIVATE kiln lua stb meshoptimizer inih assimp zlib)
if(KILN_MODE STREQUAL release)
    target_compile_options(baker PRIVATE -O2)
endif()

file(GLOB_RECURSE js_libraries CONFIGURE_DEPENDS src/bake/*.js)
list(TRANSFORM js_libraries PREPEND --js-library= OUTPUT_VARIABLE js_flags)
set_target_properties(baker PROPERTIES LINK_DEPENDS "${js_libraries}")

# -O1 skips wasm-opt, which is slow on Assimp; nobody downloads this module.
target_link_options(baker PRIVATE
    -O1 --no-entry -msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=node
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8
    $<$<STREQUAL:${KILN_MODE},debug>:-g2> ${js_flags})
