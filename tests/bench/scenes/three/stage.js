// What the showcase and the game share.
import {
  AnimationMixer,
  AudioListener,
  AudioLoader,
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  PointLight,
  PositionalAudio,
  Scene,
  Timer,
  Vector2,
  WebGLRenderer,
} from "three";
import { PointerLockControls } from "three/addons/controls/PointerLockControls.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";

export const box = (...size) => new Mesh(new BoxGeometry(...size), new MeshLambertMaterial());

function caster(light, position, size) {
  light.position.fromArray(position);
  light.castShadow = true;
  light.shadow.mapSize.set(size, size);
  return light;
}

export async function createStage() {
  const canvas = document.querySelector("canvas");
  const renderer = new WebGLRenderer({ canvas });
  renderer.shadowMap.enabled = true;
  const [gltf, tone] = await Promise.all([
    new GLTFLoader().loadAsync("/assets/rig.glb"),
    new AudioLoader().loadAsync("/assets/tone.wav"),
  ]);

  const listener = new AudioListener();
  const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 200).add(listener);
  camera.position.set(0, 1.2, 4);
  const ground = Object.assign(box(10, 1, 10), { receiveShadow: true });
  ground.position.y = -0.5;
  const sound = new PositionalAudio(listener).setBuffer(tone).setLoop(true);
  const rig = gltf.scene.add(sound);
  rig.position.y = 1;
  rig.traverse((node) => Object.assign(node, { castShadow: true }));
  const mixer = new AnimationMixer(rig);
  mixer.clipAction(gltf.animations[0]).play();
  const sun = caster(new DirectionalLight(0xffffff, 1), [3, 6, 6], 1024);
  const lamp = caster(new PointLight(0xffffff, 1, 10, 0), [-1.5, 2.5, 1], 256);
  const scene = new Scene().add(camera, ground, rig, sun, lamp);

  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new UnrealBloomPass(new Vector2(canvas.width, canvas.height), 0.6, 0, 1));
  composer.addPass(new OutputPass());

  const controls = new PointerLockControls(camera, canvas);
  canvas.addEventListener("click", () => {
    controls.lock();
    listener.context.resume();
    if (!sound.isPlaying) sound.play();
  });

  const timer = new Timer();
  const run = (update) =>
    renderer.setAnimationLoop(() => {
      update?.();
      mixer.update(timer.update().getDelta());
      composer.render();
      frameDone();
    });
  return { scene, run };
}
