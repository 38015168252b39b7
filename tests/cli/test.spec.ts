import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Picture, test } from "../browser/support/index.ts";
import { cli, fails, folderOf, paint, SQUARE, succeeds } from "./support.ts";

const TESTS = `local test = require "kiln.test"
test("moves <right>", function()
  test.hold("move_x")
  test.step(30)
  test.near(square:position(), 0.5)
  test.screenshot("moved")
  test.step(30)
end)
test("is wrong", function()
  print("a clue")
  kiln.set_paused(true)
  test.step(2)
  test.equal(square:position(), 1)
end)`;

test("kiln test steps, asserts, compares screenshots and reports", async ({ page }) => {
  const folder = folderOf({ ...SQUARE, "tests/square_test.lua": TESTS });
  const shot = (name: string) => join(folder, "tests/screenshots", name);
  const runTests = (...more: string[]) => cli("test", folder, "--size", "80x40", ...more);

  await succeeds(runTests("--update", "--filter", "moves"));
  const accepted = new Picture(readFileSync(shot("moved.png")));
  expect(
    [accepted.at(38, 20), accepted.at(42, 20), accepted.at(58, 20), accepted.at(62, 20)].map(([red]) => red),
  ).toEqual([0, 255, 255, 0]);

  const { code, stdout } = await runTests("--junit", join(folder, "junit.xml"));
  expect(code).toBe(1);
  expect(stdout).toContain("ok    tests/square_test.lua: moves <right>");
  expect(stdout).toContain("tests/square_test.lua:13: expected 1, but got 0.0");
  expect(stdout).toContain("printed: a clue");
  const cases = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("testcase")].map((each) => [
        each.getAttribute("name"),
        !!each.querySelector("failure"),
      ]),
    readFileSync(join(folder, "junit.xml"), "utf8"),
  );
  expect(cases).toEqual([
    ["moves <right>", false],
    ["is wrong", true],
  ]);
  expect(existsSync(shot("moved.diff.png"))).toBe(false);

  folderOf({ "paint.material.lua": paint("#00ff00") });
  expect((await runTests("--filter", "moves")).stdout).toContain("12.50% of the pixels differ");
  expect(new Picture(readFileSync(shot("moved.diff.png"))).count(([red, green]) => red === 255 && !green)).toBe(400);
});

test("a test's code runs after the scene's update, once in every step", async () => {
  const folder = folderOf({
    "AssetsToBuild.lua": "return {}",
    "main.lua": `jumps = 0
      kiln.scene.define("level", { update = function() jumps = jumps + (kiln.input.pressed("Space") and 1 or 0) end })
      kiln.scene.switch("level")
      function kiln.update() kiln.set_paused(kiln.steps() == 3) end`,
    "tests/jump_test.lua": `local test = require "kiln.test"
      test("jumps", function()
        test.press("Space")
        test.equal(jumps, 1)
        test.step(3)
        test.equal(kiln.steps(), 5)
      end)`,
  });
  expect((await succeeds(cli("test", folder, "--size", "80x40"))).stdout).toContain("1 passed, 0 failed");
});

test("a game with no tests does not pass", async () => {
  expect(await fails(cli("test", folderOf(SQUARE)))).toContain("has no NAME_test.lua");
});
