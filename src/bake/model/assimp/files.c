// Hands Assimp the model and its side files through the job.
#include "bake/model/assimp/reader.h"
#include "bake/model/model.h"
#include "bake/model/obj_text.h"
#include "core/memory.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <emscripten/em_macros.h>
#include <string.h>
#include <strings.h>

#define SLOW_FILE_BYTES (8u << 20)

typedef struct {
    Job *job;
    const char *name; // what Assimp is told to open
    File model;
    const char *missing; // the first side file that was not found
    bool found_any;
} Files;

typedef struct {
    struct aiFile calls;
    File file;
    size_t at;
} Stream;

// A GLB from memory_alloc or, with a size of 0, the text of an error.
uint8_t *host_plain_gltf(Job *job, const uint8_t *data, size_t size, size_t *size_out);

EMSCRIPTEN_KEEPALIVE const uint8_t *gltf_read(Job *job, char *uri, size_t *size) {
    const char *path = model_side_file(job, uri);
    File file = {};
    if (path) job_read(job, path, &file);
    memory_free(uri);
    *size = file.size;
    return file.data;
}

EMSCRIPTEN_KEEPALIVE void gltf_warn(Job *job, char *text) {
    job_warn(job, "%s", text);
    memory_free(text);
}

static size_t stream_read(struct aiFile *calls, char *out, size_t size, size_t count) {
    Stream *stream = (Stream *)calls;
    count = size ? MIN(count, (stream->file.size - stream->at) / size) : 0;
    memcpy(out, stream->file.data + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *calls) {
    return ((Stream *)calls)->at;
}

static size_t stream_size(struct aiFile *calls) {
    return ((Stream *)calls)->file.size;
}

static enum aiReturn stream_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    Stream *stream = (Stream *)calls;
    size_t at = offset + (origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? stream->at : stream->file.size);
    if (at > stream->file.size) return aiReturn_FAILURE;
    stream->at = at;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *name, const char *) {
    Files *files = (Files *)io->UserData;
    File file = files->model;
    if (strcmp(name, files->name) != 0) {
        // Only OBJ has side files that Assimp reads.
        const char *path = model_side_file(files->job, name);
        if (!path && !files->missing) files->missing = job_format(files->job, "%s", name);
        if (!path || !job_read_text(files->job, path, &file)) return NULL;
        if (!file.size) job_warn(files->job, "its material file \"%s\" is empty", path);
        files->found_any = true;
        const char *plain = prepare_mtl(files->job, path, (const char *)file.data);
        file = (File){file.path, (const uint8_t *)plain, strlen(plain)};
    }
    Stream *stream = memory_alloc(sizeof *stream);
    *stream = (Stream){
        {.ReadProc = stream_read, .TellProc = stream_tell, .FileSizeProc = stream_size, .SeekProc = stream_seek},
        file,
        0};
    return &stream->calls;
}

static void close_stream(struct aiFileIO *, struct aiFile *calls) {
    memory_free(calls);
}

// Assimp's messages may quote the file's own bytes, over several lines.
static bool fail_with_assimp_error(Job *job, const char *format_name) {
    char *text = job_format(job, "%.200s", aiGetErrorString());
    for (char *c = text; *c; c++)
        if ((uint8_t)*c < ' ' || (uint8_t)*c > '~') *c = ' ';
    return fail("it is damaged, cut short or not %s that Kiln can read (%s)", format_name, text);
}

static bool import(Reader *reader, Files *files) {
    static const char *const format_names[] = {"glTF", "OBJ", "COLLADA", "FBX"};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, 0);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    struct aiFileIO io = {open_stream, close_stream, (aiUserData)files};
    reader->source = aiImportFileExWithProperties(files->name, aiProcess_Triangulate, &io, options);
    aiReleasePropertyStore(options);
    if (!reader->source || !reader->source->mRootNode)
        return fail_with_assimp_error(reader->job, format_names[reader->format]);
    if (files->missing && !files->found_any)
        job_warn(reader->job, "its material file \"%s\" is missing", files->missing);
    return !error_pending;
}

static bool names_blender(const File *file) {
    for (size_t i = 0; i < MIN(file->size, 2048); i++)
        if (strncmp((const char *)file->data + i, "Blender", 7) == 0) return true;
    return false;
}

bool read_file(Reader *reader) {
    Job *job = reader->job;
    const char *ending = strrchr(job->path, '.'), *slash = strrchr(job->path, '/');
    reader->format = strcasecmp(ending, ".obj") == 0   ? FORMAT_OBJ
                     : strcasecmp(ending, ".dae") == 0 ? FORMAT_COLLADA
                     : strcasecmp(ending, ".fbx") == 0 ? FORMAT_FBX
                                                       : FORMAT_GLTF;
    Files files = {.job = job, .name = slash ? slash + 1 : job->path};
    bool is_text = reader->format == FORMAT_OBJ || reader->format == FORMAT_COLLADA;
    if (!(is_text ? job_read_text : job_read)(job, job->path, &files.model)) return false;
    if (!files.model.size) return fail("the file is empty");
    if (strncmp((const char *)files.model.data, "version https://git-lfs", 23) == 0)
        return fail("this is a Git LFS pointer and not the model: run `git lfs pull`");
    // Only glTF says what its colours mean. Viewers take the rest as sRGB, but Blender writes its own linear ones.
    reader->linear_colors = reader->format == FORMAT_GLTF || names_blender(&files.model);
    if (files.model.size > SLOW_FILE_BYTES) job_progress(job, "reading", 0);
    if (reader->format == FORMAT_FBX && strncmp((const char *)files.model.data, "\xef\xbb\xbf", 3) == 0)
        files.model = (File){files.model.path, files.model.data + 3, files.model.size - 3};
    if (is_text) {
        const char *text = (const char *)files.model.data;
        text = reader->format == FORMAT_OBJ ? prepare_obj(job, text) : prepare_collada(reader, text);
        if (error_pending) return false;
        files.model.size = strlen(text);
        files.model.data = (const uint8_t *)text;
    }
    if (reader->format != FORMAT_GLTF) return import(reader, &files);
    uint8_t *plain = host_plain_gltf(job, files.model.data, files.model.size, &files.model.size);
    files.model.data = plain;
    files.name = "model.glb";
    bool ok = files.model.size ? import(reader, &files) : fail("%s", (const char *)plain);
    memory_free(plain);
    return ok;
}
