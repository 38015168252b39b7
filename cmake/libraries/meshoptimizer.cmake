file(GLOB sources ${meshoptimizer_SOURCE}/src/*.cpp)
add_library(meshoptimizer STATIC ${sources})
target_compile_options(meshoptimizer PRIVATE -O2 -fno-exceptions -fno-rtti)
# Games download these two, and run them only as meshes load.
set_source_files_properties(${meshoptimizer_SOURCE}/src/vertexcodec.cpp ${meshoptimizer_SOURCE}/src/indexcodec.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
