// What the showcase and the game share.
import {
  AnimClipHandler,
  AnimComponentSystem,
  AnimStateGraphHandler,
  AudioHandler,
  AudioListenerComponentSystem,
  CameraFrame,
  Color,
  ContainerHandler,
  Mouse,
  RenderHandler,
  SoundComponentSystem,
  SoundManager,
  TONEMAP_LINEAR,
} from "playcanvas";
import { createApp } from "./app.js";
import { add, aimLight, load } from "./entities.js";

export async function createStage(systems = []) {
  const canvas = document.querySelector("canvas");
  const app = createApp({
    systems: [AnimComponentSystem, SoundComponentSystem, AudioListenerComponentSystem, ...systems],
    handlers: [ContainerHandler, RenderHandler, AnimClipHandler, AnimStateGraphHandler, AudioHandler],
    soundManager: new SoundManager(),
    mouse: new Mouse(canvas),
  });
  const [model, tone] = await Promise.all([
    load(app, "/assets/rig.glb", "container"),
    load(app, "/assets/tone.wav", "audio"),
  ]);

  const camera = add(app, "camera", { fov: 60, clearColor: Color.BLACK });
  camera.addComponent("audiolistener");
  camera.setLocalPosition(0, 1.2, 4);
  const post = new CameraFrame(app, camera.camera);
  post.rendering.toneMapping = TONEMAP_LINEAR;
  post.bloom.intensity = 0.02;
  post.update();

  const shadow = { castShadows: true, intensity: 0.6, normalOffsetBias: 0.05, shadowBias: 0.2 };
  aimLight(
    add(app, "light", { type: "directional", shadowResolution: 1024, shadowDistance: 12, ...shadow }),
    [-1, -2, -2],
  );
  add(app, "light", { type: "omni", shadowResolution: 256, ...shadow }).setLocalPosition(-1.5, 2.5, 1);
  app.scene.clusteredLightingEnabled = false;

  const ground = add(app, "render", { type: "box", castShadows: false });
  ground.setLocalPosition(0, -0.5, 0);
  ground.setLocalScale(10, 1, 10);

  const rig = model.resource.instantiateRenderEntity();
  rig.setLocalPosition(0, 1, 0);
  app.root.addChild(rig);
  rig.addComponent("anim").assignAnimation("a", model.resource.animations[0].resource);
  rig.addComponent("sound").addSlot("tone", { asset: tone, loop: true });

  let [yaw, pitch] = [0, 0];
  app.mouse.on("mousedown", () => {
    app.mouse.enablePointerLock();
    rig.sound.play("tone");
  });
  app.mouse.on("mousemove", ({ dx, dy }) => {
    if (!Mouse.isPointerLocked()) return;
    yaw -= dx * 0.1;
    pitch = Math.max(-89, Math.min(89, pitch - dy * 0.1));
    camera.setLocalEulerAngles(pitch, yaw, 0);
  });
  return { app, ground };
}
