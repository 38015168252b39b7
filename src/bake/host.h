// All that the baker asks of the machine. The command line answers through wasm/host.js; unit tests link a fake.
// What is returned comes from memory_alloc and has a zero after its last byte.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { ROOT_PROJECT, ROOT_ENGINE, ROOT_CACHE, ROOT_OUTPUT } Root;

// The file's path as it is spelt on disk, whatever the letter case of `path`. NULL if it is not there, or if it lies
// outside the root and the included folders.
char *host_find(Root root, const char *path);
// NULL if it is not there.
uint8_t *host_read(Root root, const char *path, size_t *size);
// The paths of the files at any depth in a folder, sorted, each followed by a line feed. Hidden files and the
// outputs of earlier builds are left out.
char *host_list(Root root, const char *folder);
// Only to ROOT_CACHE and ROOT_OUTPUT.
void host_write(Root root, const char *name, const void *data, size_t size);
// Lets ROOT_PROJECT paths reach into a folder outside the project.
void host_include(const char *folder);
void host_progress(const char *path, const char *activity, float fraction);
