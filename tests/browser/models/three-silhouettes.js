// Runs in the page: draws a model with three.js, black on white, framed as the Kiln game of silhouettes.spec.ts frames it.
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { ColladaLoader } from "three/addons/loaders/ColladaLoader.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

// Outlines need no textures, and some files name ones that three.js would not find.
const manager = new THREE.LoadingManager();
manager.setURLModifier((url) =>
  /^(blob|data):|\.(glb|gltf|bin|obj|dae|fbx|js|wasm|tga)$/.test(url) ? url : "/blank.png",
);
const draco = new DRACOLoader().setDecoderPath("/three/examples/jsm/libs/draco/gltf/");
const gltf = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);
const loaders = {
  glb: gltf,
  gltf,
  obj: new OBJLoader(manager),
  dae: new ColladaLoader(manager),
  fbx: new FBXLoader(manager),
};
const renderer = new THREE.WebGLRenderer();
renderer.setClearColor("white");
const black = new THREE.MeshBasicMaterial({ color: "black", side: THREE.DoubleSide });

globalThis.silhouette = async ({ url, size, direction, pose }) => {
  const loaded = await loaders[url.split(".").at(-1)].loadAsync(url);
  const model = loaded.scene ?? loaded;
  const scene = new THREE.Scene().add(model);
  model.traverse((object) => {
    if (object.isLine || object.isPoints) object.visible = false;
    Object.assign(object, { material: black, frustumCulled: false });
  });
  scene.updateMatrixWorld(true);
  const box = new THREE.Box3();
  model.traverse((object) => object.isMesh && box.expandByObject(object, true));
  const { center, radius } = box.getBoundingSphere(new THREE.Sphere());
  if (pose) {
    const mixer = new THREE.AnimationMixer(model);
    mixer.clipAction(loaded.animations[pose.clip]).play();
    mixer.update(pose.time);
  }
  const camera = new THREE.OrthographicCamera(-radius, radius, radius, -radius, radius / 10, radius * 20);
  camera.position.fromArray(direction).multiplyScalar(radius).add(center);
  camera.lookAt(center);
  renderer.setSize(size, size);
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
};
