import { PILE_WALLS, pile, STEP } from "../data.js";
import { loadAmmo } from "./load-ammo.js";

const DISABLE_DEACTIVATION = 4;

export default async function create() {
  const A = await loadAmmo();
  const configuration = new A.btDefaultCollisionConfiguration();
  const world = new A.btDiscreteDynamicsWorld(
    new A.btCollisionDispatcher(configuration),
    new A.btDbvtBroadphase(),
    new A.btSequentialImpulseConstraintSolver(),
    configuration,
  );
  world.setGravity(new A.btVector3(0, -9.81, 0));
  const box = (half) => new A.btBoxShape(new A.btVector3(...half));

  function add(shape, mass, { position, rotation = [0, 0, 0, 1] }) {
    const inertia = new A.btVector3(0, 0, 0);
    if (mass) shape.calculateLocalInertia(mass, inertia);
    const body = new A.btRigidBody(new A.btRigidBodyConstructionInfo(mass, null, shape, inertia));
    body.setCenterOfMassTransform(new A.btTransform(new A.btQuaternion(...rotation), new A.btVector3(...position)));
    // Bullet multiplies the two bodies' frictions.
    body.setFriction(Math.SQRT1_2);
    if (mass) body.setActivationState(DISABLE_DEACTIVATION);
    world.addRigidBody(body);
    return body;
  }

  for (const wall of PILE_WALLS) add(box(wall.half), 0, wall);
  const cube = box([0.5, 0.5, 0.5]);
  const cubes = pile().map((start) => add(cube, 1, start));
  return {
    frame: () => world.stepSimulation(STEP, 0),
    heights: () => cubes.map((body) => body.getWorldTransform().getOrigin().y()),
  };
}
