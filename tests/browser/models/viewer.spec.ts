import { kiln as run, save } from "../../cli/model-support.ts";
import { cylinder, levelFile, rigFile, WORM_CLIPS } from "../../fixtures/models/shapes.ts";
import { expect, type Game, type Harness, type Rgb, test } from "../support/index.ts";

const isRed = ([red, green]: Rgb) => red > 200 && green < 50;

async function view(kiln: Harness, target: string): Promise<Game> {
  const site = `${target}-site`;
  const build = await run("build", target, "-o", site, "--debug", "--no-poster");
  expect(build.failed, build.stderr).toBe(false);
  const path = kiln.site.mount(site);
  await kiln.show(`<script type="module" src="${path}kiln.js"></script>
    <kiln-game src="${path}game.kiln" paused timeout="0" style="display: block; width: 160px; height: 120px"></kiln-game>`);
  await kiln.game().ready();
  return kiln.game();
}

test("the viewer frames a model, plays its clips, and zooms and turns", async ({ kiln, page }) => {
  const game = await view(kiln, save("worm.glb", rigFile(cylinder(), WORM_CLIPS).bytes()));
  const first = await game.picture();
  const rows = first.where(isRed).map(([, y]) => y);
  expect(Math.min(...rows)).toBeGreaterThan(0);
  expect(Math.max(...rows)).toBeLessThan(119);
  expect(Math.max(...rows) - Math.min(...rows)).toBeGreaterThan(90);
  await game.step(30);
  const leaning = await game.picture();
  const meanX = (picture: typeof first) => picture.where(isRed).reduce((sum, [x]) => sum + x, 0) / picture.count(isRed);
  expect(meanX(leaning)).toBeLessThan(70);

  // Half a turn shows it leaning the other way. Each stage takes a whole loop of the clip.
  await game.play();
  await game.click();
  await game.pause();
  await game.step(60 - (((await game.stats()).steps - 30) % 60));
  await page.mouse.move(20, 60);
  await page.mouse.down();
  await game.step(30);
  await page.mouse.move(20 + Math.PI / 0.008, 60);
  await game.step(30);
  await page.mouse.up();
  const turned = await game.picture();
  expect(meanX(turned)).toBeGreaterThan(90);
  await page.mouse.move(80, 60);
  await page.mouse.wheel(0, 600);
  await expect
    .poll(async () => game.step(60).then(async () => (await game.picture()).count(isRed)))
    .toBeLessThan(turned.count(isRed) / 2);
});

test("what kiln import writes bakes to the same picture as the model", async ({ kiln }) => {
  const model = save("level.glb", levelFile().bytes());
  const direct = await (await view(kiln, model)).picture();
  expect((await run("import", model, "-o", `${model}-lua`)).failed).toBe(false);
  const imported = await (await view(kiln, `${model}-lua`)).picture();
  expect(direct.count(([, green]) => green > 200)).toBeGreaterThan(500);
  expect(imported.differences(direct, 2)).toBeLessThan(10);
});
