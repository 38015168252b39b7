import { PILE_WALLS, pile } from "../data.js";
import { ColliderDesc, loadRapier, RigidBodyDesc, World } from "./load-rapier.js";

export default async function create() {
  await loadRapier();
  const world = new World({ x: 0, y: -9.81, z: 0 });
  const box = (half) => ColliderDesc.cuboid(...half).setFriction(0.5);
  for (const { half, position } of PILE_WALLS) world.createCollider(box(half).setTranslation(...position));
  const cubes = pile().map(({ position, rotation: [x, y, z, w] }) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(...position)
        .setRotation({ x, y, z, w })
        .setCanSleep(false),
    );
    world.createCollider(box([0.5, 0.5, 0.5]), body);
    return body;
  });
  return { frame: () => world.step(), heights: () => cubes.map((body) => body.translation().y) };
}
