// The particles scene in Babylon.js, the one scene in which it is the fastest of the engines.
import "@babylonjs/core/Particles/webgl2ParticleSystem.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { Scene } from "@babylonjs/core/scene.js";
import * as data from "../data.js";

function addParticles(scene) {
  const color = new Color4(0.08, 0.04, 0.02, 1);
  const sparks = Object.assign(new GPUParticleSystem("sparks", { capacity: 100_000 }, scene), {
    emitter: Vector3.Zero(),
    emitRate: 100_000,
    // Its constant frame lasts 16 ms, which it counts as 0.96 of a step.
    updateSpeed: data.STEP / 0.96,
    minLifeTime: 1,
    maxLifeTime: 1,
    minSize: 0.03,
    maxSize: 0.03,
    gravity: new Vector3(0, -9.81, 0),
    color1: color,
    color2: color,
    colorDead: color,
    blendMode: GPUParticleSystem.BLENDMODE_ONEONE,
    particleTexture: RawTexture.CreateRGBATexture(new Uint8Array(4).fill(255), 1, 1, scene),
  });
  sparks.createPointEmitter(new Vector3(-2, 4, -2), new Vector3(2, 6, 2));
  sparks.start();
  return sparks;
}

export default async function create({ canvas }) {
  const engine = new Engine(canvas, false);
  const scene = Object.assign(new Scene(engine), {
    useRightHandedSystem: true,
    useConstantAnimationDeltaTime: true,
    clearColor: new Color4(...data.CLEAR, 1),
  });
  const camera = new TargetCamera("camera", new Vector3(0, 0.5, 5), scene);
  Object.assign(camera, { fov: Math.PI / 3, minZ: 0.1, maxZ: 200 }).setTarget(new Vector3(0, 0.5, 0));
  const sparks = addParticles(scene);
  while (!sparks.isReady()) await new Promise(requestAnimationFrame);
  return {
    frame() {
      engine.beginFrame();
      scene.render();
      engine.endFrame();
    },
  };
}
