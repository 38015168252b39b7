import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic.ts";
import { Baker } from "../bake/baker.ts";
import { MANIFEST, openProject } from "../bake/project.ts";
import { type Command, UsageError } from "../command.ts";
import { readIfThere } from "../files.ts";
import { clearProgress, printable, say } from "../terminal.ts";

interface ImportReport {
  name: string;
  rigged: boolean;
  warnings: string[];
}

const starterGame = (name: string) => `local model = require("models.${name}")

local _, orbit = require("viewer.stage")(model.bounds, function(parent)
    for _, part in ipairs(model.parts) do
        kiln.spawn({ mesh = part.mesh, material = part.material, parent = parent })
    end
end)

kiln.update = orbit
`;

export const importModel: Command = {
  usage: "MODEL -o DIR [--force]",
  summary: "Write a model as Lua meshes and materials that can be read and edited.",
  options: {
    output: { short: "o", value: "DIR", help: "A game's folder. One that has no game gets a viewer for the model." },
    force: { help: "Replace files of an earlier import, even if they have been edited." },
  },

  async run(args) {
    if (!args.target) throw new UsageError("MODEL is missing");
    const output = args.required("output");
    const project = openProject(args.target);
    if (!project.file) throw new UsageError(`${args.target} is a game and not a model`);
    const baker = await Baker.start(project);
    const { name, rigged, warnings } = baker.call<ImportReport>("baker_import", project.file);
    clearProgress();
    for (const warning of warnings) say(`warning: ${warning}`);

    const files = baker.host.outputs;
    if (![MANIFEST, "main.lua", "main.c"].some((file) => existsSync(join(output, file)))) {
      files.set(MANIFEST, Buffer.from('return { assets = { "main.lua" } }\n'));
      files.set("main.lua", Buffer.from(starterGame(name)));
    }
    for (const [file, bytes] of args.flag("force") ? [] : files)
      if (readIfThere(join(output, file))?.equals(bytes) === false)
        throw new Error(`${join(output, file)} is already there and differs; --force replaces it`);
    for (const [file, bytes] of files) writeAtomically(join(output, file), bytes, false);
    console.log(printable(`Wrote ${files.size} files to ${output}; models/${name}.lua lists the parts.`));
    if (rigged) console.log("The model is rigged or animated: this is its default pose, without joints or clips.");
  },
};
