// Loaded before the command line, by `node --import`. KILN_FAULT is "kill N" or "full N": at the Nth change to the
// disk the process is killed, or the disk becomes full. A write gets half way.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [fault, at] = process.env.KILN_FAULT.split(" ");
let changes = 0;
let isInside = false;

for (const name of ["writeFileSync", "renameSync", "rmSync", "mkdirSync"]) {
  const change = fs[name];
  fs[name] = (path, ...more) => {
    const isIdle = isInside || (name === "mkdirSync" && fs.existsSync(path));
    const needsRoom = name === "writeFileSync" || name === "mkdirSync";
    if (isIdle || ++changes < Number(at) || (fault === "full" && !needsRoom)) return change(path, ...more);
    isInside = true;
    if (name === "writeFileSync") change(path, more[0].slice(0, changes === Number(at) ? more[0].length / 2 : 0));
    isInside = false;
    if (fault === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error(`ENOSPC: no space left on device, write`), { code: "ENOSPC", errno: -28 });
  };
}
syncBuiltinESMExports();
process.on("exit", () => console.log(`${changes} changes`));
