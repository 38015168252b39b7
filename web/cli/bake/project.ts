// What a command was pointed at: a game's folder, or one file such as a model.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, parse, resolve } from "node:path";
import { digest, LIB } from "../files.ts";

export const MANIFEST = "AssetsToBuild.lua";

export interface Project {
  folder: string;
  /** The title, unless the manifest gives one. */
  name: string;
  cacheFolder: string;
  /** Files that stand in for the folder's own, by path. */
  overlay: Map<string, string>;
  /** The file in `folder` that the command was pointed at, if it was not a game. */
  file?: string;
}

/** A Lua string with this text. */
export const luaString = (text: string) =>
  `"${text.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, (letter) => `\\u{${letter.charCodeAt(0).toString(16)}}`)}"`;

/** A file by itself. Its folder is not the author's project, so the cache lies elsewhere. */
export function loneFile(path: string): Project {
  if (!statSync(path).isFile()) throw new Error(`${path}: this is not a file`);
  const real = realpathSync(path);
  const caches = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
  return {
    folder: dirname(real),
    name: parse(path).name,
    cacheFolder: join(caches, "kiln", "baked", digest(real)),
    overlay: new Map(),
    file: basename(real),
  };
}

/** A model becomes a game: the engine's viewer. */
export function openProject(target = "."): Project {
  if (statSync(target).isDirectory()) {
    const folder = realpathSync(target);
    return { folder, name: basename(folder), cacheFolder: join(folder, ".kiln-cache"), overlay: new Map() };
  }
  if ([MANIFEST, "main.lua", "main.c"].includes(basename(target))) return openProject(dirname(resolve(target)));
  if (!/\.(glb|gltf|obj|dae|fbx)$/i.test(target))
    throw new Error(`${target}: this is neither a game's folder nor a glTF, OBJ, COLLADA or FBX model`);
  const project = loneFile(target);
  for (const name of [MANIFEST, "main.lua"]) {
    const path = join(LIB, "assets/engine/viewer", name);
    project.overlay.set(name, existsSync(path) ? readFileSync(path, "utf8") : "return {}");
  }
  project.overlay.set("viewer/model.lua", `return ${luaString(project.file as string)}`);
  return project;
}
