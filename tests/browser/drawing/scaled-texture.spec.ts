import { join } from "node:path";
import { PNG } from "pngjs";
import { cli, folderOf, succeeds } from "../../cli/support.ts";
import { expect, test } from "../support/index.ts";

test("a PNG that scaling would make larger is packed as it is, and scaled by the browser", async ({ kiln }) => {
  // Black and white specks pack well, and the greys that they blend to do not. The top half is red.
  const image = new PNG({ width: 72, height: 72 });
  for (let i = 0, seed = 1; i < 72 * 72; i++) {
    seed = (seed * 48271) % 0x7fffffff;
    image.data.writeUInt32BE(i < 72 * 36 ? 0xff0000ff : seed & 256 ? 0xffffffff : 0xff, i * 4);
  }
  const files = {
    "AssetsToBuild.lua": "return { max_texture_size = 64 }",
    "specks.png": PNG.sync.write(image, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
    "specks.material.lua": 'return { effect = "effects/unlit", uniforms = { color_map = "specks.png" } }',
    "main.lua": `kiln.camera.orthographic { position = { 0, 0, 3 }, height = 1 }
      kiln.spawn { mesh = "meshes/box", material = "specks" }`,
  };
  const folder = folderOf(files);
  await succeeds(cli("build", folder, "-o", join(folder, "out"), "--no-poster"));
  const { entries } = JSON.parse((await cli("inspect", join(folder, "out/game.kiln"), "--json")).stdout);
  const texture = entries.find(({ name }: { name: string }) => name === "specks.png");
  expect(texture).toMatchObject({ width: 64, height: 64, size: 8 + files["specks.png"].length });

  const picture = await (await kiln.open(files, { width: 64, height: 64 })).picture();
  expect(picture.at(32, 29)).toBeColor([255, 0, 0], 3);
  const [red, green] = picture.at(32, 35);
  expect(red).toBe(green);
});
