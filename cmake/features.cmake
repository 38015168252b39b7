# Writes to OUTPUT the link flags that pull every optional feature out of ARCHIVE, but those in OMIT (a|b).
# With -u the linker would load the member, but drop its constructor as dead.
execute_process(COMMAND ${NM} --defined-only --extern-only ${ARCHIVE} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " kiln_feature_[a-z0-9_]+" features "${symbols}")
list(FILTER features EXCLUDE REGEX "^ kiln_feature_(${OMIT})$")
list(TRANSFORM features REPLACE "^ (.*)" "-Wl,--export-if-defined=\\1\n")
file(WRITE ${OUTPUT} "" ${features})
