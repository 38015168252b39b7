set(root ${bullet_SOURCE}/src)
add_library(bullet STATIC ${root}/btLinearMathAll.cpp ${root}/btBulletCollisionAll.cpp ${root}/btBulletDynamicsAll.cpp)
target_include_directories(bullet PRIVATE ${root})
target_compile_options(bullet PRIVATE -std=gnu++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics)
