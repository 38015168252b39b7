file(GLOB sources ${zlib_SOURCE}/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(zlib STATIC ${sources})
target_compile_options(zlib PRIVATE -O2)
