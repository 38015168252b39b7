import { Color, StandardMaterial } from "playcanvas";
import { createApp } from "./app.js";
import { add, aimLight, load } from "./entities.js";

const app = createApp();
const material = new StandardMaterial();
material.diffuseMap = (await load(app, "/assets/checker.png", "texture")).resource;
material.update();

add(app, "camera", { fov: 60, clearColor: Color.BLACK }).setLocalPosition(0, 0, 2.5);
aimLight(add(app, "light", { type: "directional" }), [-1, -2, -2]);
const cube = add(app, "render", { type: "box", material });
app.on("update", (dt) => cube.rotate(30 * dt, 60 * dt, 0));
app.start();
