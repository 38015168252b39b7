add_library(inih STATIC ${inih_SOURCE}/ini.c)
# Keep these equal to the definitions in cmake/libraries.cmake, which ini.h's users see.
target_compile_definitions(inih PRIVATE INI_HANDLER_LINENO=1 INI_ALLOW_MULTILINE=0 INI_MAX_LINE=1024)
