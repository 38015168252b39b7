import { openProject } from "../bake/project.ts";
import type { Command } from "../command.ts";
import { DevSession } from "../dev/session.ts";
import { type Server, serve } from "../site/server.ts";

const DEFAULT_PORT = 8123;

export const dev: Command = {
  usage: "[DIR] [--port N]",
  summary: "Serve a game to this machine, and put each saved change into it as it runs.",
  options: { port: { value: "N", help: `Default ${DEFAULT_PORT}, or any free one if that is taken.` } },

  async run(args) {
    const port = args.number("port", DEFAULT_PORT, 0, 65535);
    const session = new DevSession(openProject(args.target));
    const listen = (on: number): Promise<Server> =>
      serve((name) => session.file(name), session.routes, on).catch((error) => {
        if (error.code !== "EADDRINUSE") throw error;
        if (args.text("port")) throw new Error(`port ${on} is taken`);
        return listen(0);
      });
    const { origin } = await listen(port);
    await session.rebuild();
    console.log(`Playing at ${origin}/ (Ctrl+C stops)`);
  },
};
