import {
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  SRGBColorSpace,
  TextureLoader,
  WebGLRenderer,
} from "three";

const renderer = new WebGLRenderer({ canvas: document.querySelector("canvas") });
const map = await new TextureLoader().loadAsync("/assets/checker.png");
map.colorSpace = SRGBColorSpace;

const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 200);
camera.position.z = 2.5;
const sun = new DirectionalLight(0xffffff, Math.PI);
sun.position.set(1, 2, 2);
const cube = new Mesh(new BoxGeometry(), new MeshLambertMaterial({ map }));
const scene = new Scene().add(sun, cube);

renderer.setAnimationLoop((milliseconds) => {
  cube.rotation.set(milliseconds / 2000, milliseconds / 1000, 0);
  renderer.render(scene, camera);
  frameDone();
});
