// The Lua that runs asset files: no io or os, the same result every time, and limits on work and memory.
#pragma once

#include "bake/builder.h"

#include <lua.h>

struct Sandbox;

#define SANDBOX_BYTES_PER_INSTRUCTION 64 // what copying and comparing count as
#define SANDBOX_MAX_MEGABYTES 512
#define SANDBOX_MAX_MEGA_INSTRUCTIONS 300

// The job's state, made on first use.
lua_State *sandbox_lua(Job *job);
// Pushes the file as a function, or fails with the place of its syntax error.
bool sandbox_compile(Job *job, const File *file);
// Runs the file and pushes what it returns.
bool sandbox_run(Job *job, const char *path);
// The file that `require` means by a name; NULL if there is none.
const char *sandbox_find_module(Job *job, const char *name);
void sandbox_close(struct Sandbox *sandbox);

// Counts work done in C against the running file's instructions, and raises Lua's error past the limit.
void sandbox_spend(size_t instructions);
int sandbox_open_string(lua_State *lua);
int sandbox_open_table(lua_State *lua);
int sandbox_open_utf8(lua_State *lua);
