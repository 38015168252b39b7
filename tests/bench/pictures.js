// The pictures that show whether the contestants did equal work.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { PICTURES } from "./paths.js";

const path = ({ name }) => join(PICTURES, `${name}.png`);

/** Takes a PNG's bytes or its data URL. */
export function savePicture(contestant, png) {
  mkdirSync(PICTURES, { recursive: true });
  writeFileSync(path(contestant), typeof png === "string" ? Buffer.from(png.split(",")[1], "base64") : png);
}

/** The mean difference of a colour channel, from 0 to 255. */
export function pictureDifference(...contestants) {
  const [a, b] = contestants.map((each) => PNG.sync.read(readFileSync(path(each))).data);
  const sum = a.reduce((total, value, at) => (at % 4 === 3 ? total : total + Math.abs(value - b[at])), 0);
  return sum / (0.75 * a.length);
}
