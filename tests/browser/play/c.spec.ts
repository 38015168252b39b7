import { dds } from "../drawing/workbench.ts";
import { expect, test } from "../support/index.ts";

const MAIN = `#include <kiln.h>
static void report(void *data) {
    kiln_send_number(data, kiln_save_number("jumps", 0) + kiln_settings_get(KILN_SETTING_VOLUME));
}
static void start(void) {
    kiln_timer_after(0, report, "began");
    kiln_sound_play("beep", NULL);
}
void kiln_on_action(const char *action, bool down, uint32_t player) {
    if (!down || *action != 'j') return;
    kiln_save_set_number("jumps", kiln_save_number("jumps", 0) + 1);
    kiln_scene_restart();
}
void kiln_update(float dt) {
    kiln_hud_bar(0.5f, &(kiln_hud_desc){.anchor = KILN_ANCHOR_BOTTOM, .width = -40, .height = 40, .color = {1, 0, 0}});
    if (kiln_hud_button("Пуск", &(kiln_hud_desc){.anchor = KILN_ANCHOR_RIGHT, .size = 80, .no_focus = true}))
        kiln_send_number("chosen", 1);
}
void kiln_start(void) {
    kiln_input_bind("jump", "Space", 1);
    kiln_scene_define("only", &(kiln_scene_desc){.start = start});
    kiln_scene_switch("only", false);
}`;

const PROJECT = {
  "main.c": MAIN,
  "beep.sound.lua": "return { left = { 0, 0.5, 0 }, right = { 0, -0.5, 0 } }",
  "settings.ini": "volume = 0.5",
};

test.describe("on a narrow, dense screen", () => {
  test.use({ deviceScaleFactor: 2 });
  test("a C game has a HUD", async ({ kiln }) => {
    const game = await kiln.open(PROJECT, { features: ["hud"], width: 160, height: 320 });
    await game.evaluate(async (element) => element.focus());
    for (const x of [100, 130]) {
      await game.click({ x, y: 160 });
      await game.step(2);
    }
    expect(await game.values("chosen")).toEqual([1]);
    const bar = (await game.picture()).where(([red, green]) => red === 255 && !green);
    expect([bar[0], bar.at(-1)]).toEqual([
      [10, 620],
      [159, 639],
    ]);
  });
});

test("a C game has input, scenes, timers, sound, settings, a save and replays", async ({ kiln, page }) => {
  const game = await kiln.open(PROJECT, { features: ["hud"] });
  await game.step();
  await game.click();
  await page.keyboard.press("Space");
  await game.step(2);
  await game.evaluate((element) => element.record());
  await game.step();
  expect(await game.values("began")).toEqual([0.5, 1.5, 1.5]);
  expect((await game.evaluate(async (element) => element.replay(await element.recording()))).matches).toBe(true);
});

test("a release build links the input for a game that only defines a callback", async ({ kiln, page }) => {
  const main = `#include <kiln.h>
    void kiln_on_control(const char *control, bool down) { kiln_send_number(control, down); }`;
  const game = await kiln.open({ "main.c": main }, { release: true });
  await game.click();
  await page.keyboard.press("KeyG");
  await game.step();
  expect(await game.values("KeyG")).toEqual([1, 0]);
});

test("and the messages for one that only takes them, and what a DDS needs", async ({ kiln }) => {
  const files = {
    "main.c": `#include <kiln.h>
      void kiln_start(void) { kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, 2}}); }
      void kiln_on_message(const char *name, kiln_json value) {
          kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = kiln_material_load("red")});
      }`,
    "red.material.lua": `return { effect = "effects/unlit", uniforms = { color_map = "levels.dds" } }`,
    "levels.dds": dds(),
  };
  const game = await kiln.open(files, { release: true });
  await game.send("show");
  await game.step();
  expect((await game.picture()).at()).toBeColor([255, 0, 0]);
});
