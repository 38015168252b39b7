#include "bake/model/parts.h"

#include "core/memory.h"
#include "kiln/math.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define SLOW_CORNERS 300000
#define FAR_METRES 8192 // from here on, floats are a millimetre or more apart

typedef struct {
    Job *job;
    const Tree *tree;
    Parts *parts;
    uint32_t *last_joint;          // for each of the model's nodes, 1 + its newest joint
    ARRAY(uint32_t) earlier_joint; // for each joint, 1 + the one before it on the same node
    struct {
        const char *name;
        float unit;
    } *shared; // for each of the scene's meshes, its entry as a rigid part
    uint32_t mesh_count;
    bool warned_of_distance;
} PartMaker;

// From the mesh's own units to the model's space.
static Affine node_matrix(const Tree *tree, uint32_t scene_node) {
    Affine scaling = affine_scaling(tree->fates[scene_node].unit);
    return affine_mul(&tree->world[tree->fates[scene_node].node], &scaling);
}

// The bone past the last stands for the mesh's own node.
static Affine bone_matrix(const Tree *tree, const ScenePart *part, uint32_t bone) {
    const SceneMesh *mesh = &tree->scene->meshes[part->mesh];
    if (bone == mesh->bone_count) return node_matrix(tree, part->node);
    Affine node = node_matrix(tree, mesh->bones[bone].node);
    return affine_mul(&node, &mesh->bones[bone].inverse_bind);
}

static Affine vertex_matrix(const SceneMesh *mesh, const Affine *bones, uint32_t vertex) {
    const float *weights = mesh->weights ? mesh->weights + vertex * 4 : NULL;
    if (!weights || weights[0] <= 0) return bones[mesh->bone_count];
    float total = weights[0] + weights[1] + weights[2] + weights[3];
    Affine sum = {};
    for (uint32_t i = 0; i < 4; i++)
        for (int row = 0; row < 3; row++)
            sum.rows[row] += bones[mesh->joints[vertex * 4 + i]].rows[row] * (weights[i] / total);
    return sum;
}

static Affine *bone_matrices(const Tree *tree, const ScenePart *part) {
    uint32_t count = tree->scene->meshes[part->mesh].bone_count + 1;
    Affine *bones = memory_alloc(count * sizeof *bones);
    for (uint32_t i = 0; i < count; i++) bones[i] = bone_matrix(tree, part, i);
    return bones;
}

static kiln_vec3 default_shape(const SceneMesh *mesh, uint32_t vertex, bool normal) {
    kiln_vec3 base = (normal ? mesh->normals : mesh->positions)[vertex], shaped = base;
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        const kiln_vec3 *target = normal ? mesh->morphs[i].normals : mesh->morphs[i].positions;
        if (target)
            shaped =
                kiln_vec3_add(shaped, kiln_vec3_scale(kiln_vec3_sub(target[vertex], base), mesh->morphs[i].weight));
    }
    return shaped;
}

SceneMesh part_at_rest(Job *job, const Tree *tree, const ScenePart *part, bool *inside_out) {
    const SceneMesh *mesh = &tree->scene->meshes[part->mesh];
    Affine *bones = bone_matrices(tree, part);
    kiln_vec3 *positions = JOB_ARRAY(job, kiln_vec3, mesh->vertex_count);
    kiln_vec3 *normals = mesh->normals ? JOB_ARRAY(job, kiln_vec3, mesh->vertex_count) : NULL;
    float *tangents = mesh->tangents ? JOB_ARRAY(job, float, mesh->vertex_count * 4) : NULL;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        Affine matrix = vertex_matrix(mesh, bones, i), for_normals = affine_for_normals(&matrix);
        *inside_out = affine_determinant(&matrix) < 0;
        positions[i] = affine_point(&matrix, default_shape(mesh, i, false));
        if (normals) normals[i] = affine_direction(&for_normals, default_shape(mesh, i, true));
        if (tangents) {
            const float *tangent = mesh->tangents + i * 4;
            kiln_vec3 t = affine_direction(&matrix, (kiln_vec3){tangent[0], tangent[1], tangent[2]});
            memcpy(tangents + i * 4, (float[]){t.x, t.y, t.z, *inside_out ? -tangent[3] : tangent[3]},
                   4 * sizeof(float));
        }
    }
    memory_free(bones);
    SceneMesh rest = *mesh;
    rest.positions = positions;
    rest.normals = normals;
    rest.tangents = tangents;
    rest.bone_count = rest.morph_count = 0;
    return rest;
}

static void check_distance(PartMaker *maker, f32x4 low, f32x4 high) {
    float distance = fmaxf(largest_lane(low), largest_lane(high)), grain = power_of_two_below(distance) * 0x1p-22f;
    if (maker->warned_of_distance || distance < FAR_METRES || largest_lane(high - low) > grain * 512) return;
    maker->warned_of_distance = true;
    job_warn(
        maker->job,
        "a mesh lies %.0f km from the origin, where its shape is rounded to %.2g m; move it nearer before exporting",
        distance / 1000, grain);
}

// Widens the model's bounds, and finds how the part is scaled and whether most of it is mirrored.
static void survey(PartMaker *maker, const ScenePart *part, float *scale, bool *mirrored) {
    const SceneMesh *mesh = &maker->tree->scene->meshes[part->mesh];
    Affine *bones = bone_matrices(maker->tree, part), matrix = bones[mesh->bone_count];
    int32_t balance = 0;
    f32x4 low = splat(FLT_MAX), high = -low;
    *scale = 1e-30f;
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        if (i == 0 || mesh->weights) {
            matrix = vertex_matrix(mesh, bones, mesh->indices[i]);
            balance += affine_determinant(&matrix) < 0 ? 1 : -1;
            for (int axis = 0; axis < 3; axis++) *scale = fmaxf(*scale, kiln_vec3_length(affine_column(&matrix, axis)));
        }
        kiln_vec3 p = affine_point(&matrix, default_shape(mesh, mesh->indices[i], false));
        high = lane_max(high, (f32x4){p.x, p.y, p.z});
        low = lane_min(low, (f32x4){p.x, p.y, p.z});
    }
    check_distance(maker, low, high);
    maker->parts->high = lane_max(maker->parts->high, high);
    maker->parts->low = lane_min(maker->parts->low, low);
    *mirrored = balance > 0;
    memory_free(bones);
}

// Meshes on one skeleton share the joints that they bind alike.
static uint32_t find_joint(PartMaker *maker, int32_t node, const Affine *inverse_bind) {
    ModelJoint joint = {.node = (uint32_t)node};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 3; row++) joint.inverse_bind[column][row] = inverse_bind->rows[row][column];
    uint32_t known = maker->last_joint[node];
    for (int tried = 0; known && tried < 16; known = maker->earlier_joint.items[known - 1], tried++)
        if (memcmp(maker->parts->joints.items[known - 1].inverse_bind, joint.inverse_bind, sizeof joint.inverse_bind) ==
            0)
            return known - 1;
    *array_push(&maker->parts->joints) = joint;
    *array_push(&maker->earlier_joint) = maker->last_joint[node];
    return (maker->last_joint[node] = maker->parts->joints.count) - 1;
}

// Only bones that hold a vertex become joints; the rest stay nodes.
static const uint16_t *add_joints(PartMaker *maker, const ScenePart *part) {
    const Tree *tree = maker->tree;
    const SceneMesh *mesh = &tree->scene->meshes[part->mesh];
    bool *used = JOB_ARRAY(maker->job, bool, mesh->bone_count + 1);
    for (uint32_t i = 0; i < mesh->vertex_count * 4; i++) {
        if (mesh->weights && mesh->weights[i] > 0)
            used[mesh->joints[i]] = true;
        else if (i % 4 == 0)
            used[mesh->bone_count] = true;
    }
    uint16_t *joints = JOB_ARRAY(maker->job, uint16_t, mesh->bone_count + 1);
    const NodeFate *own = &tree->fates[part->node];
    for (uint32_t i = 0; i < mesh->bone_count; i++) {
        const NodeFate *fate = &tree->fates[mesh->bones[i].node];
        Affine to_metres = affine_scaling(fate->unit), from_metres = affine_scaling(1 / own->unit);
        Affine inverse_bind = affine_mul(&to_metres, &mesh->bones[i].inverse_bind);
        inverse_bind = affine_mul(&inverse_bind, &from_metres);
        if (used[i]) joints[i] = (uint16_t)find_joint(maker, fate->node, &inverse_bind);
    }
    if (used[mesh->bone_count])
        joints[mesh->bone_count] = (uint16_t)(own->moves ? find_joint(maker, own->node, &AFFINE_IDENTITY)
                                                         : find_joint(maker, own->skins, &tree->world[own->node]));
    return joints;
}

static kiln_vec3 position_delta(const SceneMesh *mesh, const SceneMorph *morph, uint32_t vertex, float unit) {
    return kiln_vec3_scale(kiln_vec3_sub(morph->positions[vertex], mesh->positions[vertex]), unit);
}

static int32_t pack_delta(float position_steps, float normal) {
    uint32_t high = (uint32_t)lrintf(position_steps);
    uint32_t low = (uint32_t)lrintf((isfinite(normal) ? fmaxf(-2, fminf(normal, 2)) : 0) / MORPH_NORMAL_STEP);
    return (int32_t)(high << 16 | (low & 0xffff));
}

static void add_morph(Parts *parts, const SceneMesh *mesh, const SceneMorph *morph, const Geometry *geometry,
                      float unit, uint32_t weight) {
    uint32_t count = geometry->source.vertex_count;
    float farthest = 0;
    for (uint32_t i = 0; i < count; i++)
        farthest = fmaxf(farthest, kiln_vec3_length(position_delta(mesh, morph, geometry->origins[i], unit)));
    float step = fmaxf(geometry->position_step, farthest / 32000);
    MorphDelta *deltas = memory_alloc(count * sizeof *deltas);
    uint32_t first = count, end = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t origin = geometry->origins[i];
        kiln_vec3 p = kiln_vec3_scale(position_delta(mesh, morph, origin, unit), 1 / step), n = {};
        if (mesh->normals && morph->normals)
            n = kiln_vec3_sub(unit_direction(morph->normals[origin]), unit_direction(mesh->normals[origin]));
        deltas[i] = (MorphDelta){{pack_delta(p.x, n.x), pack_delta(p.y, n.y), pack_delta(p.z, n.z)}};
        if (deltas[i].axes[0] | deltas[i].axes[1] | deltas[i].axes[2]) {
            first = MIN(first, i);
            end = i + 1;
        }
    }
    if (end && parts->deltas.count <= MODEL_MAX_DELTAS) {
        *array_push(&parts->morphs) = (ModelMorph){weight, first, end - first, parts->deltas.count, step};
        memcpy(array_extend(&parts->deltas, end - first), deltas + first, (end - first) * sizeof *deltas);
    }
    memory_free(deltas);
}

// Each joint's sphere takes in its vertices, wherever morph weights from -1 to 1 can put them.
static void widen_joints(Parts *parts, const SceneMesh *mesh, const Geometry *geometry, float unit) {
    const MeshSource *source = &geometry->source;
    for (uint32_t i = 0; i < source->vertex_count; i++) {
        float travel = 0;
        for (uint32_t m = 0; m < mesh->morph_count; m++)
            travel += kiln_vec3_length(position_delta(mesh, &mesh->morphs[m], geometry->origins[i], unit));
        for (uint32_t k = i * 4; k < i * 4 + 4 && source->weights[k] > 0; k++) {
            ModelJoint *joint = &parts->joints.items[source->joints[k]];
            const kiln_vec3 *columns = (const kiln_vec3 *)joint->inverse_bind;
            kiln_vec3 local = columns[3];
            float stretch = 0;
            for (uint32_t axis = 0; axis < 3; axis++) {
                local = kiln_vec3_add(local, kiln_vec3_scale(columns[axis], source->positions[i * 3 + axis]));
                stretch = fmaxf(stretch, kiln_vec3_length(columns[axis]));
            }
            joint->radius = fmaxf(joint->radius, (kiln_vec3_length(local) + travel * stretch) * 1.001f);
        }
    }
}

static void add_morphs(Parts *parts, const SceneMesh *mesh, const Geometry *geometry, const NodeFate *fate,
                       ModelPart *stored) {
    stored->first_morph = parts->morphs.count;
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        add_morph(parts, mesh, &mesh->morphs[i], geometry, fate->unit, fate->first_weight + i);
        parts->weights[fate->first_weight + i].value = mesh->morphs[i].weight;
        parts->weight_names[fate->first_weight + i] = mesh->morphs[i].name;
    }
    stored->morph_count = parts->morphs.count - stored->first_morph;
}

static bool add_part(PartMaker *maker, const ScenePart *from, Part *part) {
    const Scene *scene = maker->tree->scene;
    const SceneMesh *mesh = &scene->meshes[from->mesh];
    const NodeFate *fate = &maker->tree->fates[from->node];
    float scale;
    bool mirrored;
    survey(maker, from, &scale, &mirrored);
    GeometryOptions options = {.transform = affine_scaling(fate->unit),
                               .metres = scale / fate->unit,
                               .tangents = scene->materials[mesh->material].has_normal_map};
    int32_t holder = fate->deformed ? fate->skins : fate->node;
    bool on_root = scene->part_count == 1 && (fate->deformed || !fate->moves);
    *part = (Part){{.node = on_root ? MODEL_ROOT : holder, .holder = holder, .skinned = fate->deformed},
                   .material = mesh->material};
    if (fate->deformed) {
        options.joints = add_joints(maker, from);
        options.inside_out = mirrored;
    } else if (on_root) {
        options.transform = node_matrix(maker->tree, from->node);
        options.metres = 1;
        options.inside_out = mirrored;
    } else if (maker->shared[from->mesh].name && maker->shared[from->mesh].unit == fate->unit) {
        part->mesh = maker->shared[from->mesh].name;
        return true;
    }
    part->mesh = job_format(maker->job, "%s#%u", maker->job->name, ++maker->mesh_count);
    Geometry geometry;
    if (!geometry_prepare(maker->job, mesh, &options, &geometry) || !geometry_write(maker->job, part->mesh, &geometry))
        return false;
    if (fate->deformed) {
        add_morphs(maker->parts, mesh, &geometry, fate, &part->stored);
        widen_joints(maker->parts, mesh, &geometry, fate->unit);
    } else {
        maker->shared[from->mesh].name = part->mesh;
        maker->shared[from->mesh].unit = fate->unit;
    }
    return true;
}

bool parts_build(Job *job, const Tree *tree, Parts *parts) {
    const Scene *scene = tree->scene;
    *parts = (Parts){.parts = JOB_ARRAY(job, Part, scene->part_count),
                     .weights = JOB_ARRAY(job, ModelWeight, tree->weight_count),
                     .weight_names = JOB_ARRAY(job, const char *, tree->weight_count),
                     .low = splat(scene->part_count ? FLT_MAX : 0),
                     .high = splat(scene->part_count ? -FLT_MAX : 0)};
    PartMaker maker = {.job = job,
                       .tree = tree,
                       .parts = parts,
                       .last_joint = JOB_ARRAY(job, uint32_t, tree->node_count),
                       .shared = job_alloc(job, scene->mesh_count * sizeof *maker.shared)};
    bool ok = true;
    uint64_t corners = 0;
    for (uint32_t i = 0; i < scene->part_count && ok; i++) {
        corners += scene->meshes[scene->parts[i].mesh].index_count;
        if (corners > SLOW_CORNERS) job_progress(job, "optimising meshes", (float)i / (float)scene->part_count);
        ok = add_part(&maker, &scene->parts[i], &parts->parts[i]);
    }
    array_free(&maker.earlier_joint);
    return ok;
}

void parts_free(Parts *parts) {
    array_free(&parts->joints);
    array_free(&parts->morphs);
    array_free(&parts->deltas);
}
