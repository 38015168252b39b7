import { expect, type Picture, test } from "../support/index.ts";
import { workbench } from "./workbench.ts";

// Each card covers one pixel. Card i has a row of its own colour, and a place in it that `shift` moves along.
const SCENE = `
  local white = material("effects/unlit")
  cards, shifts = {}, {}
  function place(i)
    cards[i]:set_position((i % 40 * 4 + shifts[i] + 0.5) / 10 - 8, 4.5 - (i // 40 + 0.5) / 10, 0)
  end
  function add(count)
    for i = cards[0] and #cards + 1 or 0, count - 1 do
      cards[i], shifts[i] = card(white, 0, 0, 0, 0.1), 0
      cards[i]:set_tint(1, i % 2, i // 40 % 2)
      place(i)
    end
  end
  function shift(every, to)
    for i = 0, #cards, every do
      shifts[i] = to
      place(i)
    end
  end`;

function expectCards(picture: Picture, count: number, shiftOf: (card: number) => number) {
  const misplaced = Array.from({ length: count }, (_, card) => card).filter((card) => {
    const row = Math.floor(card / 40);
    return `${picture.at((card % 40) * 4 + shiftOf(card), row)}` !== `${[255, (card % 2) * 255, (row % 2) * 255]}`;
  });
  expect(misplaced).toEqual([]);
  expect(picture.count(([red]) => red > 0)).toBe(count);
}

test("thousands of objects are drawn where they are, as some move, stop, or are added", async ({ kiln }) => {
  const { game, scene, change } = await workbench(kiln);
  expectCards(await scene(`${SCENE} add(1500)`), 1500, () => 0);
  expectCards(await change("shift(1, 1)"), 1500, () => 1);
  expectCards(await change("shift(7, 2)"), 1500, (card) => (card % 7 ? 1 : 2));

  const shiftOf = (card: number) => (card >= 1500 ? 0 : card % 3 ? (card % 7 ? 1 : 2) : 3);
  expectCards(await change("shift(3, 3) add(3600)"), 3600, shiftOf);
  await game.loseContext();
  expectCards(await game.picture(), 3600, shiftOf);
  expectCards(await change(""), 3600, shiftOf);
  expectCards(await change("shift(1, 2)"), 3600, () => 2);
});
