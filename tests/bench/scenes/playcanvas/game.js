import { CollisionComponentSystem, RigidBodyComponentSystem, Vec3 } from "playcanvas";
import { loadAmmo } from "../pile/load-ammo.js";
import { add } from "./entities.js";
import { createStage } from "./stage.js";

const [{ app, ground }, ammo] = await Promise.all([
  createStage([CollisionComponentSystem, RigidBodyComponentSystem]),
  loadAmmo(),
]);
globalThis.Ammo = ammo;
app.start();

ground.addComponent("collision", { halfExtents: new Vec3(5, 0.5, 5) });
ground.addComponent("rigidbody");
for (let i = 0; i < 10; i++) {
  const box = add(app, "render", { type: "box" });
  box.setLocalPosition(2, 0.6 + 1.1 * i, 0);
  box.addComponent("collision");
  box.addComponent("rigidbody", { type: "dynamic" });
}
