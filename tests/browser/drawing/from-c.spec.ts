// The other drawing tests use Lua, whose runtime has every feature. A C game links only those that it names.
import { expect, test } from "../support/index.ts";
import { at, shown } from "./workbench.ts";

const SOURCE = `#include <kiln.h>

static kiln_object red;

static kiln_object box(const char *material, kiln_vec3 position, kiln_vec3 scale, kiln_color tint) {
    return kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = kiln_material_load(material),
                                          .position = position, .scale = scale, .tint = tint});
}

void kiln_start(void) {
    kiln_camera_orthographic(&(kiln_camera_desc){.position = {0, 0, 10}, .height = 9, .far = 50});
    kiln_light_sun(&(kiln_sun_desc){.direction = {1, 0, -1}, .shadows = true, .shadow_distance = 16, .shadow_size = 512});
    kiln_light_ambient((kiln_color){0}, (kiln_color){0});
    kiln_light_point(&(kiln_light_desc){.position = {5.05f, -3.05f, 0.5f}, .color = {0, 0, 1, 1}, .range = 1, .intensity = 0.4f});
    kiln_picture_set_tone_mapping(false);
    kiln_picture_set_contours(&(kiln_contours_desc){.depth = 1});
    box("effects/lit", (kiln_vec3){0, 0, -0.5f}, (kiln_vec3){40, 40, 1}, (kiln_color){0});
    red = box("effects/unlit", (kiln_vec3){-5, 0, 3}, (kiln_vec3){2, 2, 0.01f}, (kiln_color){1, 0, 0, 1});
    kiln_object_set_velocity(red, (kiln_vec3){0, 60, 0});
}

void kiln_update(float dt) {
    (void)dt;
    if (kiln_steps() == 3)
        kiln_object_destroy(red);
    kiln_object_set_rotation(red, (kiln_quat){0, 0, 0, 1});
}
`;

test("a C game draws with the features that it names, and a stale handle stops it", async ({ kiln }) => {
  const game = await kiln.open({ "main.c": SOURCE }, { features: ["shadows", "point_lights", "contours"] });
  await game.step(2);
  const picture = await game.picture();
  expect(at(picture, -5, 2)).toBeColor([255, 0, 0]);
  expect(at(picture, -6, 2), "its outline").toBeColor([0, 0, 0]);
  expect(at(picture, -2, 2), "its shadow").toBeColor([0, 0, 0]);
  expect(at(picture, 2, 2)).toBeColor(shown(Math.SQRT1_2));
  expect(at(picture, 5, -3)).toBeColor(shown([Math.SQRT1_2, Math.SQRT1_2, Math.SQRT1_2 + 0.4 * 0.75 ** 2]));

  kiln.allow(/stale handle/);
  await game.step().catch(() => {});
  await expect.poll(() => game.errors()).toEqual([expect.stringMatching(/stale handle[\s\S]*main\.c:26/)]);
});
