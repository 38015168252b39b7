# The toolchain for WebAssembly. KILN_TOOLS is the folder that scripts/toolchain.sh prints.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)

set(CMAKE_C_COMPILER ${KILN_TOOLS}/emcc)
set(CMAKE_CXX_COMPILER ${KILN_TOOLS}/em++)
set(CMAKE_AR ${KILN_TOOLS}/emar CACHE FILEPATH "")
set(CMAKE_RANLIB ${KILN_TOOLS}/emranlib CACHE FILEPATH "")
set(CMAKE_NM ${KILN_TOOLS}/emnm CACHE FILEPATH "")

# A trial link would build system libraries that nothing else uses.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KILN_TOOLS)
