// The shader preprocessor. It settles #include and every conditional, and leaves macros for the browser to expand.
#pragma once

#include "bake/builder.h"
#include "bake/names.h"
#include "bake/shader/tokens.h"

#define SHADER_MAX_INCLUDE_DEPTH 32
#define SHADER_MAX_NESTING 64
#define SHADER_MAX_FILE_BYTES (4u << 20)

typedef struct {
    Tokens tokens;
    bool is_engine; // not the author's, so a release may drop what is unused and join its lines
} ShaderFile;

// Shared by an effect's shaders. A file's number is its source string in #line; 0 is the text that the baker writes.
typedef struct {
    Names paths;
    ARRAY(ShaderFile) list;
} ShaderFiles;

typedef struct {
    const Token *name; // NULL if it is not defined now
    const Token *end;
    bool is_expanding;
} Macro;

// One stage of one program. Set `job` and `files`, and add its parts in order.
typedef struct {
    Job *job;
    ShaderFiles *files;
    Tokens output;
    Tokens extensions; // #extension lines, which must come first
    Names macro_names;
    ARRAY(Macro) macros; // numbered as their names are
    ARRAY(bool) included;
    uint32_t depth;
} Shader;

// `text` must outlast the shader.
bool shader_add_text(Shader *shader, const char *text);
bool shader_add_file(Shader *shader, const char *path);
// Whether a name is in the output, from the token `first` on.
bool shader_uses(const Shader *shader, uint32_t first, const char *name);
bool shader_fail(Shader *shader, const Token *where, const char *cause);
// The text for the browser. It lasts until the job ends.
const char *shader_finish(Shader *shader);
// Shortens, in place and alike in all the texts of an effect, the engine's names that the renderer does not ask for.
// Zeros fill the room that is won.
void shader_shorten_names(char *const *texts, uint32_t count);
void shader_free(Shader *shader);
void shader_files_free(ShaderFiles *files);

// Between the preprocessor's own files:

Macro *shader_macro(Shader *shader, Word name);
// The value of the condition after `keyword`, which is an #if or an #elif.
bool condition_holds(Shader *shader, const Token *keyword, const Token *end);
// Takes out of the output the engine's functions, globals and macros that nothing uses.
void shader_drop_unused(Shader *shader);
