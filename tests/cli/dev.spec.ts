import { spawn } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "../browser/support/index.ts";
import { CLI, cli, folderOf, paint, SQUARE, succeeds } from "./support.ts";

const statusOf = (address: string, headers = {}) =>
  new Promise((resolve) => get(address, { headers }, (response) => resolve(response.resume().statusCode)));

test("kiln dev puts each save into the running game", async ({ kiln, page }) => {
  const folder = folderOf({ ...SQUARE, "main.lua": "if then", "notes.txt": "private" });
  const server = spawn(process.execPath, [CLI, "dev", folder, "--port", "0"]);
  let terminal = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (terminal += text));
  const game = kiln.game();
  const shows = (color: number[]) => expect(async () => expect((await game.picture()).at()).toBeColor(color)).toPass();
  const steps = async () => (await game.evaluate((element) => element.stats())).steps;
  try {
    await expect.poll(() => terminal).toContain("Playing at");
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(terminal) as RegExpExecArray;

    await test.step("a game that starts broken shows why, and runs once it is mended", async () => {
      kiln.allow(/404|game\.kiln could not be downloaded/);
      await page.goto(address);
      await expect(page.getByText("main.lua:1: unexpected symbol")).toBeVisible();
      const loaded = page.waitForEvent("load");
      folderOf({ "main.lua": `${SQUARE["main.lua"]} print("first", 1)` });
      await loaded;
      await shows([255, 0, 0]);
      await expect.poll(() => terminal).toMatch(/first\s1/);
    });

    await test.step("only the game is served, and only to its own page", async () => {
      for (const path of ["main.lua", "notes.txt", "..%2fgame%2fnotes.txt"])
        expect(await statusOf(address + path)).toBe(404);
      expect(await statusOf(address, { host: "example.com" })).toBe(403);
      expect(await statusOf(address, { origin: "https://example.com" })).toBe(403);
    });

    await test.step("a material changes in place, however the editor saves it", async () => {
      await game.step(100);
      const before = await steps();
      folderOf({ "paint.new": paint("#00ff00") });
      const fetched = page.waitForResponse(/\.kiln$/);
      renameSync(join(folder, "paint.new"), join(folder, "paint.material.lua"));
      await shows([0, 255, 0]);
      expect(Number((await fetched).headers()["content-length"]), "only the material is sent").toBeLessThan(500);
      folderOf({ "paint.material.lua": "return {\n{{" });
      await expect(page.getByText("paint.material.lua:2:")).toBeVisible();
      folderOf({ "paint.material.lua": paint("#0000ff") });
      await shows([0, 0, 255]);
      await expect(page.getByText("paint.material.lua:2:")).toBeHidden();
      expect(await steps()).toBe(before);
    });

    await test.step("a script starts it again, from a new folder too", async () => {
      folderOf({ "lib/word.lua": 'return "second"', "main.lua": `${SQUARE["main.lua"]} print((require "lib.word"))` });
      await expect.poll(() => terminal).toContain("second");
      folderOf({ "lib/word.lua": 'return "third"' });
      await expect.poll(() => terminal).toContain("third");
      expect(await steps()).toBeLessThan(100);
    });

    await test.step("the play is saved as a replay that kiln test checks", async () => {
      await game.evaluate((element) => element.focus());
      await page.keyboard.down("KeyD");
      await game.step(20);
      await page.getByRole("button", { name: "Save this play" }).click();
      await expect.poll(() => existsSync(join(folder, "tests/play-1.kilnreplay"))).toBe(true);
    });
  } finally {
    await page.goto("about:blank");
    server.kill();
  }
  folderOf({ "tests/empty_test.lua": 'require("kiln.test")("nothing", function() end)' });
  expect((await succeeds(cli("test", folder, "--size", "32x32"))).stdout).toContain("ok    tests/play-1.kilnreplay");
  folderOf({ "main.lua": SQUARE["main.lua"].replace("* dt", "* dt * 2") });
  expect((await cli("test", folder, "--size", "32x32", "--filter", "replay")).stdout).toContain(
    "is not the one that was recorded",
  );
});
