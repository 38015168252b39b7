// Finds a browser of the Chromium family on this machine.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const ON_PATH = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "brave-browser",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

export class NoBrowser extends Error {}

const inEach = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

export function findBrowser(): string {
  const { env } = process;
  if (env.KILN_BROWSER) {
    if (existsSync(env.KILN_BROWSER)) return env.KILN_BROWSER;
    throw new NoBrowser(`KILN_BROWSER names ${env.KILN_BROWSER}, which is not there`);
  }
  const found = [
    ...inEach((env.PATH ?? "").split(delimiter), ON_PATH),
    ...inEach(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...inEach([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find(existsSync);
  if (found) return found;
  throw new NoBrowser("no Chrome, Chromium or Edge was found; install one, or set KILN_BROWSER to its path");
}
