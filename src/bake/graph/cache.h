// Keeps each job's record between builds, for as long as all that the job looked at stays the same.
#pragma once

#include "bake/graph/record.h"

// `key` names the job and its settings. `baker` changes whenever the baker does.
bool cache_load(const char *key, const char *baker, Blob *record);
void cache_store(const char *key, const char *baker, Blob *record);
