import { join } from "node:path";

export const BENCH = import.meta.dirname;
export const ROOT = join(BENCH, "../..");
export const OUTPUT = join(ROOT, "build/bench");
export const PICTURES = join(OUTPUT, "pictures");
/** What the server serves: assets/, and a folder for each contestant. */
export const SITE = join(OUTPUT, "site");
