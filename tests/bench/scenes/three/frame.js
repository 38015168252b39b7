// The frame scenes in three.js. Each returns its game code, a function of time.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import * as data from "../data.js";

const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(60, data.WIDTH / data.HEIGHT, 0.1, 200);
const srgb = (color) => new THREE.Color().setRGB(...color, THREE.SRGBColorSpace);
const material = (m) => new THREE.MeshLambertMaterial({ color: srgb(data.materialColor(m)) });

function geometry({ positions, normals, indices }) {
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new THREE.Float32BufferAttribute(normals, 3))
    .setIndex(indices);
}

const prisms = (count) => data.list(count, (k) => geometry(data.prism(k)));

function addSun() {
  const sun = new THREE.DirectionalLight(0xffffff, Math.PI);
  sun.position.fromArray(data.SUN).negate();
  scene.add(sun);
}

function addMovers(items, tuned, castShadow) {
  const geometries = prisms(4);
  const materials = data.list(8, material);
  if (tuned) {
    const draws = data.instanceGroups(items).map((group) => {
      const mesh = new THREE.InstancedMesh(geometries[group[0].mesh], materials[group[0].material], group.length);
      mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
      scene.add(Object.assign(mesh, { castShadow, frustumCulled: false, matrixAutoUpdate: false }));
      return { group, matrices: mesh.instanceMatrix };
    });
    return (t) => {
      for (const { group, matrices } of draws) {
        data.writeMatrices(group, t, matrices.array);
        matrices.needsUpdate = true;
      }
    };
  }
  const meshes = items.map((item) => new THREE.Mesh(geometries[item.mesh], materials[item.material]));
  for (const mesh of meshes) scene.add(Object.assign(mesh, { castShadow }));
  return (t) => {
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      const s = Math.sin(t + item.phase);
      const c = Math.cos(t + item.phase);
      meshes[i].position.set(item.x + 2 * s, item.y + 2 * c, item.z);
      meshes[i].quaternion.set(item.ax * s, item.ay * s, item.az * s, c);
    }
  };
}

function swarm(tuned) {
  addSun();
  return addMovers(data.swarm(), tuned, false);
}

function city(tuned) {
  addSun();
  const materials = data.list(20, material);
  if (tuned) {
    for (const merged of data.mergedCity()) scene.add(new THREE.Mesh(geometry(merged), materials[merged.material]));
    scene.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = false;
  } else {
    const geometries = prisms(50);
    for (const item of data.city()) {
      const mesh = new THREE.Mesh(geometries[item.mesh], materials[item.material]);
      mesh.position.set(item.x, item.y, item.z);
      mesh.scale.set(3, item.height, 3);
      scene.add(mesh);
    }
  }
  camera.far = 176;
  camera.updateProjectionMatrix();
  return (t) => {
    const [s, c] = [Math.sin(t / 2), Math.cos(t / 2)];
    camera.position.set(40 * s, 20, 40 * c);
    camera.lookAt(40 * s + c, 20, 40 * c - s);
  };
}

async function crowd() {
  addSun();
  camera.position.z = 22;
  const gltf = await new GLTFLoader().loadAsync("/assets/rig.glb");
  const mixers = data.crowd().map(({ x, y, phase, mix }) => {
    const rig = clone(gltf.scene);
    rig.position.set(x, y, 0);
    scene.add(rig);
    const mixer = new THREE.AnimationMixer(rig);
    for (const clip of gltf.animations) {
      const action = mixer.clipAction(clip).play();
      action.time = phase;
      action.weight = clip.name === "a" ? 1 - mix : mix;
    }
    return mixer;
  });
  return () => {
    for (const mixer of mixers) mixer.update(data.STEP);
  };
}

function shadows(tuned, renderer) {
  renderer.shadowMap.enabled = true;
  camera.position.set(0, 22, 45);
  camera.lookAt(0, -4, 0);
  const light = new THREE.PointLight(0xffffff, Math.PI, 60, 0);
  light.castShadow = true;
  light.shadow.mapSize.set(256, 256);
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(60, 60).rotateX(-Math.PI / 2), new THREE.MeshLambertMaterial());
  floor.position.y = -10;
  floor.receiveShadow = true;
  scene.add(light, floor);
  return addMovers(data.shadowCasters(), tuned, true);
}

// three.js has no particle system. This is the cheapest stand-in: a particle's place is a formula of its age.
function particles() {
  const count = 100_000;
  const corners = data.list(4, (corner) => [corner & 1 ? 0.015 : -0.015, corner & 2 ? 0.015 : -0.015, 0]).flat();
  const seeds = data.list(count, (i) => Array(4).fill([...data.list(3, Math.random), i / count])).flat(2);
  // Not instanced: a software renderer takes twenty times as long over instances this small.
  const quads = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(Array(count).fill(corners).flat(), 3))
    .setAttribute("seed", new THREE.Float32BufferAttribute(seeds, 4))
    .setIndex(data.list(count, (i) => [0, 1, 2, 2, 1, 3].map((corner) => 4 * i + corner)).flat());
  const time = { value: 0 };
  const sparks = new THREE.ShaderMaterial({
    uniforms: { time },
    vertexShader: `
      attribute vec4 seed;
      uniform float time;
      void main() {
        float age = fract(time - seed.w);
        vec3 velocity = mix(vec3(-2, 4, -2), vec3(2, 6, 2), seed.xyz);
        vec4 centre = modelViewMatrix * vec4((velocity + vec3(0, -4.905, 0) * age) * age, 1);
        gl_Position = projectionMatrix * (centre + vec4(position, 0));
      }`,
    fragmentShader: "void main() { gl_FragColor = vec4(0.08, 0.04, 0.02, 1); }",
    blending: THREE.AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  scene.add(Object.assign(new THREE.Mesh(quads, sparks), { frustumCulled: false }));
  camera.position.set(0, 0.5, 5);
  return (t) => {
    time.value = t;
  };
}

export default async function create({ canvas, name, tuned }) {
  const renderer = new THREE.WebGLRenderer({ canvas });
  renderer.setClearColor(srgb(data.CLEAR));
  const update = await { swarm, city, crowd, shadows, particles }[name](tuned, renderer);
  return {
    frame(t) {
      update(t);
      renderer.render(scene, camera);
    },
  };
}
