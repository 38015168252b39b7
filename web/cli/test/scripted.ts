// Drives the tests that run inside the game: assets/engine/kiln/test.lua and assets/engine/testing/runner.c.
// The page sends "kiln.test" with a test's number, or 0 for the list, and the game answers under the same name.
import type { Stage } from "../browser/stage.ts";
import type { Screenshot } from "./screenshots.ts";

const CHANNEL = "kiln.test";
const FIRST_BATCH = 64;
/** Ten minutes at 60 Hz. */
const MAX_STEPS = 36_000;

export interface Listed {
  file: string;
  name: string;
}

type Answer = Listed | (Screenshot & { step: number }) | { done: true; failure?: string };

async function begin(stage: Stage, number: number): Promise<void> {
  await stage.restart();
  await stage.step(0);
  await stage.send(CHANNEL, number);
}

/** Steps go in growing batches, as each batch costs a drawing; so the game may run on a little after the test. */
async function runToEnd(stage: Stage, number: number): Promise<Answer[]> {
  await begin(stage, number);
  for (let steps = 0, batch = number ? FIRST_BATCH : 1; steps < MAX_STEPS; steps += batch, batch *= 2) {
    const error = await stage.step(Math.min(batch, MAX_STEPS - steps)).catch((error: Error) => error);
    const { messages } = await stage.heard();
    const answers = messages.filter(({ name }) => name === CHANNEL).map(({ value }) => value as unknown as Answer);
    const end = answers.find((answer) => "done" in answer);
    if (end?.failure) throw new Error(end.failure);
    if (end) return answers;
    if (error) throw error;
  }
  throw new Error(`the test had not ended after ${MAX_STEPS} steps`);
}

export async function listTests(stage: Stage): Promise<Listed[]> {
  return (await runToEnd(stage, 0)).filter((answer) => "file" in answer);
}

/** Every run is the same, so a second one can stop at the very steps where the first asked for screenshots. */
export async function runTest(
  stage: Stage,
  number: number,
  check: (shot: Screenshot, picture: Buffer) => Promise<void>,
) {
  const shots = (await runToEnd(stage, number)).filter((answer) => "screenshot" in answer);
  if (shots.length) await begin(stage, number);
  const failures: string[] = [];
  let steps = 0;
  for (const shot of shots) {
    await stage.step(shot.step - steps);
    steps = shot.step;
    await check(shot, await stage.capture("image/png")).catch((error) => failures.push(error.message));
  }
  if (failures.length) throw new Error(failures.join("\n"));
}
