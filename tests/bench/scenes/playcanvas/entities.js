import { Entity } from "playcanvas";

/** Adds an entity with one component. */
export function add(app, component, options) {
  const entity = new Entity();
  entity.addComponent(component, options);
  app.root.addChild(entity);
  return entity;
}

/** A light shines down its own Y axis. */
export function aimLight(light, direction) {
  light.lookAt(...direction);
  light.rotateLocal(90, 0, 0);
}

export function load(app, url, type) {
  return new Promise((resolve, reject) => {
    app.assets.loadFromUrl(url, type, (error, asset) => (error ? reject(error) : resolve(asset)));
  });
}
