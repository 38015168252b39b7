// Whatever goes wrong, the element says so in plain words and the page carries on.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { bake, expect, type Game, type Handler, test } from "../support/index.ts";
import { embed, expectRunning, GUEST, pageFrames, RELEASE, script, serveGuest } from "./fixture.ts";

async function expectFailure(game: Game, message: string | RegExp): Promise<void> {
  await expect(game.element.getByRole("alert")).toContainText(message);
  expect((await game.errors()).at(-1)).toMatch(message);
  await expect(game.step()).rejects.toThrow(message);
  await expect.poll(() => game.page.workers()).toEqual([]);
}

test.beforeEach(({ kiln }) => kiln.allow(/^kiln-error/, /Failed to load/));

test("a missing or damaged file is named, and trying again works once it is mended", async ({ kiln, page }) => {
  const folder = await bake(GUEST, RELEASE);
  const path = await serveGuest(kiln);
  const wasm = readdirSync(folder).find((name) => name.endsWith(".wasm")) as string;
  const runtime = wasm.replace(".wasm", ".js");
  const pack = readFileSync(join(folder, "game.kiln"));
  const edited = (edit: (bytes: Buffer) => unknown) => {
    const bytes = gunzipSync(pack);
    edit(bytes);
    return gzipSync(bytes);
  };
  const missing: Handler = (response) => response.writeHead(404).end();
  const cutOff: Handler = (response) =>
    response.writeHead(200, { "content-length": pack.length }).write(pack.subarray(0, 9), () => response.destroy());

  const faults: [file: string, answer: string | Uint8Array | Handler, message: string][] = [
    ["game.kiln", missing, "game.kiln could not be downloaded (HTTP 404)"],
    ["game.kiln", cutOff, "game.kiln could not be downloaded"],
    ["game.kiln", "<!doctype html>Not here", "game.kiln is damaged"],
    ["game.kiln", "", "game.kiln is damaged"],
    ["game.kiln", pack.subarray(0, pack.length / 2), "game.kiln is damaged"],
    ["game.kiln", gzipSync(Buffer.concat([gunzipSync(pack), Buffer.alloc(1 << 20)])), "game.kiln is damaged"],
    ["game.kiln", edited((bytes) => bytes.writeUInt32LE(0xffffffff, 8)), "game.kiln is damaged"],
    ["game.kiln", edited((bytes) => bytes.write("../kiln\0", 16)), "game.kiln is damaged"],
    ["game.kiln", edited((bytes) => bytes.writeUInt32LE(0xfffffff0, 64 + 8)), "game.kiln is damaged"],
    ["game.kiln", edited((bytes) => bytes.write("junk", bytes.indexOf("IHDR"))), "game.kiln is damaged"],
    [wasm, missing, `${wasm} could not be downloaded`],
    [wasm, "not a module", `${wasm} is damaged`],
    [runtime, missing, `${runtime} could not be downloaded`],
    [runtime, "export const protocol = 999;", "different releases"],
  ];
  const game = kiln.game();
  for (const [file, answer, message] of faults) {
    kiln.site.put(path + file, answer);
    await kiln.show(script(path) + embed(path, "paused", 320));
    await expect(game.ready()).rejects.toThrow(message);
    await expectFailure(game, message);
    kiln.site.put(path + file);
  }

  kiln.site.put(path + runtime, missing);
  await kiln.show(script(path) + embed(path, "autoplay", 320));
  await expectFailure(game, runtime);
  kiln.site.put(path + runtime);
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRunning(game);

  const deferred = readdirSync(folder).find((name) => name.endsWith(".kiln") && name !== "game.kiln") as string;
  kiln.site.put(path + deferred, missing);
  await game.send("more");
  await expectFailure(game, `${deferred} could not be downloaded`);
});

test("a browser without WebGL2 is told so", async ({ kiln }) => {
  const game = await kiln.embed(GUEST, { ...RELEASE, noWebGL: true });
  await expect(game.ready()).rejects.toThrow("needs WebGL2");
  await expectFailure(game, "needs WebGL2");
});

test("a Lua error shows its file, line and traceback", async ({ kiln }) => {
  const game = await kiln.open(GUEST, RELEASE);
  await game.send("raise");
  await game.play();
  const line = GUEST["main.lua"].split("\n").findIndex((text) => text.includes("gone out")) + 1;
  await expectFailure(game, `main.lua:${line}: the lamp has gone out`);
  expect(await game.errors()).toEqual([expect.stringContaining("traceback")]);
});

test("a global update gets a warning, unless the game has one of the engine's too", async ({ kiln }) => {
  const game = await kiln.open({ "main.lua": "function update() end" });
  expect(await game.logs()).toEqual([expect.stringContaining("did you mean kiln.update?")]);
  const other = await kiln.open({ "main.lua": "function update() end kiln.update = update" });
  expect(await other.logs()).toEqual([]);
});

test("a game stuck in a loop is stopped, and the page runs on meanwhile", async ({ kiln }) => {
  const game = await kiln.open(GUEST, RELEASE);
  await game.send("hang");
  await game.play();
  await pageFrames(game, 10);
  expect(await game.errors()).toEqual([]);
  await game.evaluate((element) => element.setAttribute("timeout", "0.5"));
  await expectFailure(game, /game.kiln was stopped.*stuck in a loop/);
});

const C_GAME = `#include <kiln.h>
#include <string.h>
__attribute__((noinline)) static void poke(void) {
    kiln_object_destroy((kiln_object){12345});
    kiln_send("poked", NULL);
}
void kiln_on_message(const char *name, kiln_json value) {
    if (!strcmp(name, "stale")) poke();
    if (!strcmp(name, "trap")) __builtin_trap();
    if (!strcmp(name, "bad")) kiln_send("bad", "{");
    kiln_send("json", value);
    kiln_send_number("number", kiln_message_number() * 2);
    kiln_send_text("text", kiln_message_text());
}
`;

test("a C game talks, and its errors and traps show the call stack with files and lines", async ({ kiln }) => {
  const game = await kiln.open({ "main.c": C_GAME });
  for (const value of [1.25, 'é "a"', [true]]) await game.send("echo", value);
  await game.step();
  expect((await game.messages()).map(({ value }) => value)).toEqual([
    1.25,
    2.5,
    "",
    'é "a"',
    0,
    'é "a"',
    [true],
    0,
    "",
  ]);

  for (const [name, message] of [
    ["stale", /call stack:(\s+in \w+)+\s+main\.c:4: in poke\s+main\.c:8: in kiln_on_message(\s+in \w+)+\s+in app_\w+/],
    ["trap", /The game crashed: unreachable\s+call stack:\s+\S*main\.c:9: in kiln_on_message/],
    ["bad", /"bad" is not JSON/],
  ] as const) {
    await game.send(name);
    await game.play();
    await expectFailure(game, message);
    await game.pause();
    await game.evaluate((element) => element.load());
  }
});
