import { expect, test } from "../support/index.ts";
import { lua, PLAYGROUND } from "./console.ts";

test("timers and coroutines keep game time", async ({ kiln }) => {
  const game = await kiln.open(PLAYGROUND);
  await lua(
    game,
    `LOG = {} local function note(text) LOG[#LOG + 1] = text .. kiln.steps() end
    kiln.after(0.5, function() note("after") end)
    kiln.after(0.1, function() note("cancelled") end):cancel()
    kiln.every(0.4, function(task) note("every") if kiln.steps() > 30 then task:cancel() end end)
    kiln.run(function(word) note(word) kiln.wait() note(word) kiln.wait(1) note(word)
      kiln.wait_until(function() return kiln.steps() > 70 end) note(word) end, "run")`,
  );
  await game.step(80);
  expect(await lua(game, "return LOG")).toEqual(["run1", "run2", "every25", "after31", "every49", "run62", "run71"]);
  expect(await lua(game, "return select(2, pcall(kiln.wait, 1))")).toContain("only inside");
  kiln.allow(/boom/);
  await lua(game, 'kiln.run(function() kiln.wait() error("boom") end)');
  await expect(game.step()).rejects.toThrow(/boom/);
});

test("a kept scene stands still, a restart puts all back, and a thousand leave memory flat", async ({ kiln }) => {
  const game = await kiln.open(PLAYGROUND);
  const room = (source: string) => lua(game, `local room = require("scenes/room") ${source}`);
  const state = "return { room.ticks, room.jumps, (room.box:position()) }";
  await lua(game, 'kiln.scene.define("empty", {}) kiln.scene.switch("scenes/room") kiln.input.inject_tap("jump")');
  await game.step(5);
  const shown = (await game.picture()).at(80, 45);
  await lua(game, 'kiln.scene.switch("empty", true) kiln.input.inject_tap("jump")');
  await game.step(30);
  expect((await game.picture()).at(80, 45)).not.toBeColor(shown);
  expect(await room(`kiln.scene.switch("scenes/room") ${state}`)).toEqual([6, 1, expect.closeTo(0.1, 4)]);
  expect((await game.picture()).at(80, 45)).toBeColor(shown);

  await room("OLD = { room.box, room.hum, room.timer } kiln.scene.restart()");
  const old = "return { OLD[1]:alive(), OLD[2]:playing(), OLD[3]:active(), (room.box:position()) }";
  expect(await room(old)).toEqual([false, false, false, 0]);

  await lua(game, "kiln.every(1e9, print) function kiln.update() kiln.scene.restart() end");
  const measure = async (restarts: number) => {
    await game.step(restarts);
    const kilobytes = await lua(game, 'collectgarbage() collectgarbage() return collectgarbage("count")');
    return { kilobytes, ...(await game.stats()) };
  };
  await measure(1000);
  const [before, after] = [await measure(100), await measure(1000)];
  expect(after.objects).toBe(before.objects);
  expect(after.memoryBytes).toBe(before.memoryBytes);
  expect(after.glObjects).toBe(before.glObjects);
  expect(after.kilobytes).toBeLessThan(before.kilobytes + 2);
});

test("a scene hears of the contacts of its last step, and is told of a misspelt function", async ({ kiln }) => {
  const main = `
    local function note(text) print(text .. " in step " .. kiln.steps()) end
    kiln.scene.define("menu", { Start = print, step = print, on_enter = function() note("the menu heard") end })
    kiln.scene.define("level", {
      start = function()
        kiln.spawn { body = { trigger = true } }
        kiln.spawn { body = { mass = 1 } }
      end,
      update = function() kiln.scene.switch("menu", true) end,
      on_enter = function() note("the level heard") end,
    })
    kiln.scene.switch("level")`;
  const game = await kiln.open({ "main.lua": main }, { features: ["physics"] });
  await game.step(3);
  expect(await game.logs()).toEqual([
    "warning: the engine never calls Start of the scene menu; did you mean start?",
    "the level heard in step 1",
  ]);
});

test("the focus on a control does not pass to the next scene's", async ({ kiln }) => {
  const main = `
    local function menu(first, second, focus)
      return { update = function()
        for i, label in ipairs { first, second } do
          if kiln.hud.button(label, { y = 30 * i, focus = i == focus }) then
            print(label)
            kiln.scene.switch("sure")
          end
        end
      end }
    end
    kiln.scene.define("options", menu("Back", "Reset", 2))
    kiln.scene.define("sure", menu("Cancel", "Erase", 1))
    kiln.scene.switch("options")
    function kiln.update()
      if kiln.steps() % 3 == 2 then kiln.input.inject_tap("Enter") end
    end`;
  const game = await kiln.open({ "main.lua": main }, { features: ["hud"] });
  await game.step(6);
  expect(await game.logs()).toEqual(["Reset", "Cancel"]);
});
