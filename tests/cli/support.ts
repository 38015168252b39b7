// Runs the command line as an author would, on projects in the test's own folder.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../browser/support/project.ts";

export const CLI = join(ROOT, "lib/cli.js");

export interface Ran {
  code: number;
  stdout: string;
  stderr: string;
}

export function run(program: string, args: string[], options: { cwd?: string; env?: object } = {}): Promise<Ran> {
  const env = { ...process.env, ...options.env };
  return new Promise((resolve) =>
    execFile(program, args, { cwd: options.cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    ),
  );
}

/** Each test has its own cache of baked models, but all share the toolchain. */
const KILN_CACHE = process.env.KILN_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "kiln");

export const cli = (...args: string[]) =>
  run(process.execPath, [CLI, ...args], { env: { KILN_CACHE, XDG_CACHE_HOME: test.info().outputPath("cache") } });

export async function succeeds(running: Promise<Ran>): Promise<Ran> {
  const ran = await running;
  expect(ran.code, ran.stderr + ran.stdout).toBe(0);
  return ran;
}

/** Returns the one line of its error. */
export async function fails(running: Promise<Ran>, code = 1): Promise<string> {
  const ran = await running;
  expect(ran.code, ran.stderr).toBe(code);
  expect(ran.stderr).toMatch(/^(?:(?:Compiling|Linking).*\n)*kiln: .*\n$/);
  return ran.stderr.trim();
}

/** Writes files into a folder of the test's own, and returns its path. */
export function folderOf(files: Record<string, string | Uint8Array>, name = "game"): string {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]));

export const paint = (color: string) => `return { effect = "effects/unlit", uniforms = { color = "${color}" } }`;

/** A red square in the middle of a black picture. */
export const SQUARE = {
  "main.lua": `kiln.set_clear_color(0, 0, 0)
    kiln.camera.orthographic { position = { 0, 0, 3 }, height = 2 }
    square = kiln.spawn { mesh = "meshes/box", material = "paint" }
    function kiln.update(dt) square:move(kiln.input.axis("move_x") * dt, 0, 0) end`,
  "paint.material.lua": paint("#ff0000"),
};
