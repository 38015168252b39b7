import HavokPhysics from "@babylonjs/havok";
import wasm from "@babylonjs/havok/lib/esm/HavokPhysics.wasm";
import { PILE_WALLS, pile, STEP } from "../data.js";

const UNROTATED = [0, 0, 0, 1];

export default async function create() {
  const H = await HavokPhysics({ locateFile: () => wasm });
  const [, world] = H.HP_World_Create();
  H.HP_World_SetGravity(world, [0, -9.81, 0]);

  function box(half) {
    const [, shape] = H.HP_Shape_CreateBox(
      [0, 0, 0],
      UNROTATED,
      half.map((extent) => 2 * extent),
    );
    H.HP_Shape_SetMaterial(shape, [0.5, 0.5, 0, H.MaterialCombine.MINIMUM, H.MaterialCombine.MINIMUM]);
    return shape;
  }

  function add(shape, motion, { position, rotation = UNROTATED }) {
    const [, body] = H.HP_Body_Create();
    H.HP_Body_SetShape(body, shape);
    H.HP_Body_SetMotionType(body, motion);
    H.HP_Body_SetQTransform(body, [position, rotation]);
    H.HP_World_AddBody(world, body, false);
    return body;
  }

  for (const wall of PILE_WALLS) add(box(wall.half), H.MotionType.STATIC, wall);
  const cube = box([0.5, 0.5, 0.5]);
  const cubes = pile().map((start) => add(cube, H.MotionType.DYNAMIC, start));
  for (const body of cubes) {
    H.HP_Body_SetMassProperties(body, H.HP_Shape_BuildMassProperties(cube)[1]);
    H.HP_Body_SetLinearDamping(body, 0);
    H.HP_Body_SetAngularDamping(body, 0);
    H.HP_Body_SetActivationControl(body, H.ActivationControl.ALWAYS_ACTIVE);
  }
  return {
    frame: () => H.HP_World_Step(world, STEP),
    heights: () => cubes.map((body) => H.HP_Body_GetPosition(body)[1][1]),
  };
}
