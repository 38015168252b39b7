import { ColliderDesc, loadRapier, RigidBodyDesc, World } from "../pile/load-rapier.js";
import { box, createStage } from "./stage.js";

const [{ scene, run }] = await Promise.all([createStage(), loadRapier()]);
const world = new World({ x: 0, y: -9.81, z: 0 });
world.createCollider(ColliderDesc.cuboid(5, 0.5, 5).setTranslation(0, -0.5, 0));

const boxes = Array.from({ length: 10 }, (_, i) => {
  const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(2, 0.6 + 1.1 * i, 0));
  world.createCollider(ColliderDesc.cuboid(0.5, 0.5, 0.5), body);
  const mesh = Object.assign(box(), { castShadow: true });
  scene.add(mesh);
  return { body, mesh };
});

run(() => {
  world.step();
  for (const { body, mesh } of boxes) {
    mesh.position.copy(body.translation());
    mesh.quaternion.copy(body.rotation());
  }
});
