import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../browser/support/project.ts";
import type { Bounds } from "../fixtures/models/corpus.ts";

export interface Inspected {
  triangles: number;
  vertices: number;
  bounds: Bounds;
  centroid: number[];
  clips: { name: string; seconds: number }[];
  parts: number;
  joints: number;
  nodes: string[];
  materials: string[];
  morphs: string[];
  warnings: string;
}

export function kiln(...args: string[]): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  const env = { ...process.env, XDG_CACHE_HOME: test.info().outputPath("cache") };
  return new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, "lib/cli.js"), ...args], { env }, (error, stdout, stderr) =>
      resolve({ failed: Boolean(error), stdout, stderr }),
    ),
  );
}

export async function inspect(path: string, clip?: number, time = 0): Promise<Inspected> {
  const pose = clip === undefined ? [] : ["--clip", `${clip}`, "--time", `${time}`];
  const { failed, stdout, stderr } = await kiln("inspect", path, "--json", ...pose);
  expect(failed, stderr).toBe(false);
  return { ...JSON.parse(stdout), warnings: stderr };
}

/** Writes a file into the test's own folder, and returns its path. */
export function save(name: string, contents: string | Uint8Array): string {
  const path = test.info().outputPath("files", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

export function expectNear(actual: number[], expected: number[], tolerance: number, what = "values"): void {
  const error = Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));
  expect(error, `${what}: ${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
}

export function expectBounds(actual: Bounds, expected: Bounds, tolerance: number): void {
  expectNear([...actual.min, ...actual.max], [...expected.min, ...expected.max], tolerance, "bounds");
}
