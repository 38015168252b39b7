// How the tests and the benchmark start Chromium: the machine's own, drawing in software so that pixels repeat.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on PATH that has one of these names. */
export const findProgram = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const onPath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

/** With no Chromium on PATH and no KILN_BROWSER, Playwright looks for the one that it installs. */
export const launchOptions = {
  executablePath: process.env.KILN_BROWSER ?? onPath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
};
