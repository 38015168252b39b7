// An application with only the parts that a page names, so that the bundler can drop the rest.
import {
  AppBase,
  AppOptions,
  CameraComponentSystem,
  LightComponentSystem,
  RenderComponentSystem,
  TextureHandler,
  WebglGraphicsDevice,
} from "playcanvas";

export function createApp({ systems = [], handlers = [], ...rest } = {}) {
  const canvas = document.querySelector("canvas");
  const app = new AppBase(canvas);
  app.init(
    Object.assign(new AppOptions(), rest, {
      graphicsDevice: new WebglGraphicsDevice(canvas, { antialias: false }),
      componentSystems: [RenderComponentSystem, CameraComponentSystem, LightComponentSystem, ...systems],
      resourceHandlers: [TextureHandler, ...handlers],
    }),
  );
  app.on("frameend", () => frameDone());
  return app;
}
