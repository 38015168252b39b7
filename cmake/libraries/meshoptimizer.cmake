file(GLOB sources ${meshoptimizer_SOURCE}/src/*.cpp)
add_library(meshoptimizer STATIC ${sources})
target_compile_options(meshoptimizer PRIVATE -O2 -fno-exceptions -fno-rtti)
