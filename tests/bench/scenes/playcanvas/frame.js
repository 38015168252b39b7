// The frame scenes in PlayCanvas. Each returns its game code, a function of time.
import * as pc from "playcanvas";
import * as data from "../data.js";
import { add, aimLight, load } from "./entities.js";

let app;
let camera;

function material(color) {
  const result = new pc.StandardMaterial();
  result.diffuse.set(...color);
  result.update();
  return result;
}

const materials = (count) => data.list(count, (m) => material(data.materialColor(m)));
const mesh = (geometry) => pc.Mesh.fromGeometry(app.graphicsDevice, Object.assign(new pc.Geometry(), geometry));
const prisms = (count) => data.list(count, (k) => mesh(data.prism(k)));
const addSun = () => aimLight(add(app, "light", { type: "directional" }), data.SUN);

const addInstance = (instance, castShadows = false) =>
  add(app, "render", { meshInstances: [instance], castShadows, receiveShadows: false });

function addMovers(items, tuned, castShadows) {
  const meshes = prisms(4);
  const paints = materials(8);
  const instanceOf = (item) => new pc.MeshInstance(meshes[item.mesh], paints[item.material]);
  if (tuned) {
    const format = pc.VertexFormat.getDefaultInstancingFormat(app.graphicsDevice);
    const draws = data.instanceGroups(items).map((group) => {
      const buffer = new pc.VertexBuffer(app.graphicsDevice, format, group.length, { usage: pc.BUFFER_DYNAMIC });
      const instance = instanceOf(group[0]);
      instance.setInstancing(buffer);
      addInstance(instance, castShadows);
      return { group, buffer, matrices: new Float32Array(buffer.lock()) };
    });
    return (t) => {
      for (const { group, buffer, matrices } of draws) {
        data.writeMatrices(group, t, matrices);
        buffer.unlock();
      }
    };
  }
  const entities = items.map((item) => addInstance(instanceOf(item), castShadows));
  return (t) => {
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      const s = Math.sin(t + item.phase);
      const c = Math.cos(t + item.phase);
      entities[i].setLocalPosition(item.x + 2 * s, item.y + 2 * c, item.z);
      entities[i].setLocalRotation(item.ax * s, item.ay * s, item.az * s, c);
    }
  };
}

function swarm(tuned) {
  addSun();
  return addMovers(data.swarm(), tuned, false);
}

function city(tuned) {
  addSun();
  const paints = materials(20);
  if (tuned) {
    for (const merged of data.mergedCity()) addInstance(new pc.MeshInstance(mesh(merged), paints[merged.material]));
  } else {
    const meshes = prisms(50);
    for (const item of data.city()) {
      const entity = addInstance(new pc.MeshInstance(meshes[item.mesh], paints[item.material]));
      entity.setLocalPosition(item.x, item.y, item.z);
      entity.setLocalScale(3, item.height, 3);
    }
  }
  camera.camera.farClip = 176;
  return (t) => {
    const [s, c] = [Math.sin(t / 2), Math.cos(t / 2)];
    camera.setLocalPosition(40 * s, 20, 40 * c);
    camera.lookAt(40 * s + c, 20, 40 * c - s);
  };
}

const BLEND_GRAPH = {
  layers: [
    {
      name: "Base",
      states: [
        { name: "START" },
        {
          name: "mix",
          loop: true,
          speed: 1,
          blendTree: {
            type: pc.ANIM_BLEND_1D,
            parameter: "mix",
            children: [
              { name: "a", point: 0 },
              { name: "b", point: 1 },
            ],
          },
        },
      ],
      transitions: [{ from: "START", to: "mix" }],
    },
  ],
  parameters: { mix: { name: "mix", type: pc.ANIM_PARAMETER_FLOAT, value: 0 } },
};

async function crowd() {
  addSun();
  camera.setLocalPosition(0, 0, 22);
  const { resource } = await load(app, "/assets/rig.glb", "container");
  for (const { x, y, phase, mix } of data.crowd()) {
    const rig = resource.instantiateRenderEntity({ castShadows: false, receiveShadows: false });
    rig.setLocalPosition(x, y, 0);
    app.root.addChild(rig);
    const anim = rig.addComponent("anim");
    anim.loadStateGraph(structuredClone(BLEND_GRAPH));
    for (const { resource: track } of resource.animations) anim.assignAnimation(`mix.${track.name}`, track);
    anim.setFloat("mix", mix);
    // The first update leaves START; the second sets the phase.
    anim.update(0);
    anim.update(phase);
  }
  return () => {};
}

function shadows(tuned) {
  camera.setLocalPosition(0, 22, 45);
  camera.lookAt(0, -4, 0);
  add(app, "light", { type: "omni", range: 60, castShadows: true, shadowResolution: 256, normalOffsetBias: 0.05 });
  const floor = add(app, "render", { type: "plane", material: material([1, 1, 1]), castShadows: false });
  floor.setLocalPosition(0, -10, 0);
  floor.setLocalScale(60, 1, 60);
  return addMovers(data.shadowCasters(), tuned, true);
}

function particles() {
  camera.setLocalPosition(0, 0.5, 5);
  const white = new pc.Texture(app.graphicsDevice, { width: 1, height: 1, format: pc.PIXELFORMAT_SRGBA8 });
  white.lock().fill(255);
  white.unlock();
  const line = (from, to = from) => [0, from, 1, to];
  const linear = (...curves) => Object.assign(new pc.CurveSet(curves), { type: pc.CURVE_LINEAR });
  // One system holds no more particles than a texture is wide.
  const systems = Math.ceil(100_000 / app.graphicsDevice.maxTextureSize);
  const each = Math.round(100_000 / systems);
  const options = {
    numParticles: each,
    lifetime: 1,
    rate: 1 / each,
    rate2: 1 / each,
    initialVelocity: 0,
    velocityGraph: linear(line(-2), line(4, 4 - 9.81), line(-2)),
    velocityGraph2: linear(line(2), line(6, 6 - 9.81), line(2)),
    scaleGraph: new pc.Curve(line(0.015)),
    colorGraph: linear(line(0.08), line(0.04), line(0.02)),
    colorMap: white,
    blendType: pc.BLEND_ADDITIVE,
  };
  for (let i = 0; i < systems; i++) add(app, "particlesystem", options);
  return () => {};
}

export default async function create({ canvas, name, tuned }) {
  app = new pc.Application(canvas, { graphicsDeviceOptions: { antialias: false } });
  // With one light, the light clusters and their shadow atlas only cost time.
  app.scene.clusteredLightingEnabled = false;
  camera = add(app, "camera", { fov: 60, nearClip: 0.1, farClip: 200, clearColor: new pc.Color(...data.CLEAR) });
  const update = await { swarm, city, crowd, shadows, particles }[name](tuned);
  app.start();
  // The harness runs the frames, in place of the application's own loop.
  cancelAnimationFrame(app.frameRequestId);
  return {
    frame(t) {
      update(t);
      app.update(data.STEP);
      app.render();
    },
  };
}
