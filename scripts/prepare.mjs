// npm's `prepare`: builds lib/ for `npm pack` and for an install from git, but not for a plain install in the checkout.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

const { env } = process;
const isInCheckout = realpathSync(env.INIT_CWD ?? ".") === realpathSync(".");
const isPacking = ["pack", "publish"].includes(env.npm_command);

if ((isPacking || !isInCheckout) && env.npm_config_ignore_scripts !== "true") {
  // The build runs npm too, which must not take on what was asked of the outer one.
  const outer = /^npm_config_(global|location|prefix|global_prefix|local_prefix|omit|production|dry_run|json)$/i;
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !outer.test(name) && name !== "NODE_ENV"));
  // Standard output is left to npm, which prints the tarball's name there.
  process.exit(spawnSync("bash", ["build.sh", "lib"], { env: own, stdio: ["ignore", 2, 2] }).status ?? 1);
}
