#include "bake/lua/sandbox.h"

#include "bake/graph/job.h"
#include "core/memory.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

#define INSTRUCTIONS_PER_HOOK 100000
#define MAX_INSTRUCTIONS (SANDBOX_MAX_MEGA_INSTRUCTIONS * 1000000ull)
#define MAX_PRINTS 100

typedef struct Sandbox {
    lua_State *lua;
    Job *job;
    size_t bytes;
    uint64_t instructions;
    uint32_t prints;
} Sandbox;

static Sandbox *running; // limits hold only for this one, so that reading a result never meets one

// What remains of the standard library gives the same answers in every run and on every machine.
static const char prelude[] =
    "dofile, loadfile, load, collectgarbage, warn, string.dump = nil\n"
    "local seed = math.randomseed\n"
    "function math.randomseed(a, b) return seed(a or 0, b or 0) end\n"
    "seed(0, 0)\n"
    // Lua does not count a finalizer's instructions.
    "local set = setmetatable\n"
    "function setmetatable(t, meta)\n"
    "  if type(meta) == 'table' and rawget(meta, '__gc') then error('an asset file cannot use __gc', 2) end\n"
    "  return set(t, meta)\n"
    "end\n"
    // `filter = nearest` and `face_culling = False` would quietly leave the default.
    "local absent = ' io os package debug coroutine dofile loadfile load collectgarbage warn unpack kiln '\n"
    "set(_G, { __index = function(_, name)\n"
    "  if type(name) ~= 'string' or absent:find(' ' .. name .. ' ', 1, true) then return nil end\n"
    "  local lower = name:lower()\n"
    "  local advice = (lower == 'true' or lower == 'false') and 'write ' .. lower or 'text needs quotes'\n"
    "  error(('%s is not defined; %s'):format(name, advice), 2)\n"
    "end })\n";

static Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

static void count_instructions(lua_State *lua, lua_Debug *event);

// Past the limit every instruction raises the error again, so that no pcall can carry on.
static bool charge(Sandbox *sandbox, size_t instructions) {
    sandbox->instructions += instructions;
    if (sandbox->instructions < MAX_INSTRUCTIONS) return true;
    lua_sethook(sandbox->lua, count_instructions, LUA_MASKCOUNT, 1);
    return false;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    size_t others = sandbox->bytes - (block ? old_size : 0), limit = (size_t)SANDBOX_MAX_MEGABYTES << 20;
    if (size && sandbox == running && (size > limit || others > limit - size)) return NULL;
    void *resized = size ? realloc(block, size) : NULL;
    if (size && !resized) return NULL;
    if (!size) free(block);
    sandbox->bytes = others + size;
    if (sandbox == running) charge(sandbox, size / SANDBOX_BYTES_PER_INSTRUCTION);
    return resized;
}

// `level` is where the author's code is on the call stack.
static void stop(lua_State *lua, int level) {
    luaL_where(lua, level);
    lua_pushfstring(lua, "stopped after %d million instructions, the limit for an asset file",
                    SANDBOX_MAX_MEGA_INSTRUCTIONS);
    lua_concat(lua, 2);
    lua_error(lua);
}

static void count_instructions(lua_State *lua, lua_Debug *) {
    if (!charge(sandbox_of(lua), INSTRUCTIONS_PER_HOOK)) stop(lua, 0);
}

void sandbox_spend(size_t instructions) {
    if (running && !charge(running, instructions)) stop(running->lua, 1);
}

static int print_as_warning(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? " " : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    if (sandbox->prints++ < MAX_PRINTS) job_warn(sandbox->job, "%.1000s", lua_tostring(lua, -1));
    return 0;
}

const char *sandbox_find_module(Job *job, const char *name) {
    char *path = job_format(job, "%s", name);
    for (char *dot = path; (dot = strchr(dot, '.')); dot++)
        if (dot[1] != '.' && dot[1] != '/') *dot = '/';
    const char *found = job_find(job, job_format(job, "%s.lua", path));
    return found ? found : job_find(job, job_format(job, "%s/init.lua", path));
}

static int load_text(lua_State *lua, Job *job, const File *file) {
    return luaL_loadbufferx(lua, (const char *)file->data, file->size, job_format(job, "@%s", file->path), "t");
}

static int require_module(lua_State *lua) {
    Job *job = sandbox_of(lua)->job;
    const char *name = luaL_checkstring(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(lua, -1, name) != LUA_TNIL) return 1;
    lua_pop(lua, 1);
    const char *path = sandbox_find_module(job, name);
    File file;
    if (!path) return luaL_error(lua, "the module \"%s\" was not found", name);
    if (!job_read_text(job, path, &file)) return luaL_error(lua, "%s", error_take());
    if (load_text(lua, job, &file) != LUA_OK) return lua_error(lua);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, name);
    return 1;
}

lua_State *sandbox_lua(Job *job) {
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_TABLIBNAME, sandbox_open_table},
                                         {LUA_STRLIBNAME, sandbox_open_string},
                                         {LUA_MATHLIBNAME, luaopen_math},
                                         {LUA_UTF8LIBNAME, sandbox_open_utf8}};
    if (job->state->sandbox) return job->state->sandbox->lua;
    Sandbox *sandbox = job->state->sandbox = memory_alloc(sizeof *sandbox);
    sandbox->job = job;
    lua_State *lua = sandbox->lua = lua_newstate(allocate, sandbox);
    if (!lua) fatal(memory_exhausted);
    for (size_t i = 0; i < COUNT_OF(libraries); i++) luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    lua_register(lua, "print", print_as_warning);
    lua_register(lua, "require", require_module);
    (void)luaL_dostring(lua, prelude);
    lua_settop(lua, 0);
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
    return lua;
}

// For the slips that Lua's own words do not explain.
static const char *syntax_advice(const char *message) {
    if (strstr(message, "invalid escape sequence")) return "; in a path, write / in place of \\";
    if (strstr(message, "near '<\\226>'")) return "; if that is a curly quote or a dash, type a plain \" or -";
    if (strstr(message, "unexpected symbol near '{'")) return "; is `return` or `=` missing before it?";
    return "";
}

static bool check_status(Job *job, const char *path, int status) {
    if (status == LUA_OK) return true;
    const char *message = lua_tostring(sandbox_lua(job), -1);
    if (status == LUA_ERRMEM)
        return job_fail_at(job, "%s: it needs more than %d MB, the limit for an asset file", path,
                           SANDBOX_MAX_MEGABYTES);
    if (status == LUA_ERRSYNTAX) message = job_format(job, "%s%s", message, syntax_advice(message));
    if (message && strncmp(message, path, strlen(path)) == 0) return job_fail_at(job, "%s", message);
    return job_fail_at(job, "%s: %s", path, message ? message : "it raised an error that is not a string");
}

bool sandbox_compile(Job *job, const File *file) {
    lua_State *lua = sandbox_lua(job);
    return (lua_checkstack(lua, LUA_MINSTACK) || fail("it holds too many values")) &&
           check_status(job, file->path, load_text(lua, job, file));
}

bool sandbox_run(Job *job, const char *path) {
    File file;
    if (!job_read_text(job, path, &file) || !sandbox_compile(job, &file)) return false;
    running = job->state->sandbox;
    int status = lua_pcall(running->lua, 0, 1, 0);
    running = NULL;
    return check_status(job, file.path, status);
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox) lua_close(sandbox->lua);
    memory_free(sandbox);
}
