import { expect, test } from "../support/index.ts";
import { lua, PLAYGROUND } from "./console.ts";

const FPS = "kiln.camera.fps {}";
const locked = () => !!document.querySelector("kiln-game")?.shadowRoot?.pointerLockElement;

test("keys reach only an active game, a tap is not lost, and nothing sticks on blur", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND);
  const jump = 'local i = kiln.input return { i.down("jump"), i.pressed("jump"), i.released("jump") }';
  await page.keyboard.press("Space");
  expect(await lua(game, jump)).toEqual([false, false, false]);

  await game.click();
  await page.keyboard.press("Space");
  expect(await lua(game, jump)).toEqual([true, true, true]);
  expect(await lua(game, jump)).toEqual([false, false, false]);
  expect(await lua(game, "return SEEN")).toEqual(["jump+1", "jump-1"]);

  const prevented = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
    return codes;
  });
  for (const key of ["KeyW", "KeyL", "Control+KeyA"]) await page.keyboard.press(key);
  expect(await prevented.jsonValue()).toEqual(["KeyW"]);

  await page.keyboard.down("KeyA");
  await game.step();
  expect(await lua(game, 'return kiln.input.axis("move_x")')).toBe(-1);
  await page.keyboard.press("Tab");
  expect(await lua(game, 'return kiln.input.axis("move_x")')).toBe(0);
});

test("the pointer, its buttons, the wheel and typed text", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND);
  await game.click();
  await lua(game, "kiln.input.wheel()");
  await page.mouse.move(40, 30);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  const state = 'local i = kiln.input return { i.down("fire"), i.down("MouseRight"), i.pointer() }';
  expect(await lua(game, state)).toEqual([true, true, 40, 30]);
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  expect(await lua(game, state)).toEqual([false, false, 40, 30]);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => lua(game, "return kiln.input.wheel()")).toBe(2);

  await page.keyboard.type("a B");
  expect(await lua(game, "kiln.input.set_typing(true) return kiln.input.text()")).toBe("a B");
  await page.keyboard.type("6 é");
  for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
  expect(await lua(game, 'return { kiln.input.text(), kiln.input.pressed("jump") }')).toEqual(["6 é\b\n", false]);
  await lua(game, "kiln.input.set_typing(false)");
  await page.keyboard.press("Space");
  expect(await lua(game, 'return kiln.input.pressed("jump")')).toBe(true);
});

test("a click locks the pointer, the mouse looks, and losing the lock pauses", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND);
  await lua(game, FPS);
  await game.click({ x: 50, y: 30 });
  await page.waitForFunction(locked);
  await page.mouse.move(51, 30);
  await game.step();
  await page.mouse.move(151, 40);
  const [right, down] = await lua(game, "return { kiln.input.look() }");
  expect(right).toBeCloseTo(0.22, 3);
  expect(down).toBeCloseTo(0.022, 3);

  await game.play();
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => game.evaluate((element) => element.paused)).toBe(true);
});

test("one wild jump of an accelerated mouse is dropped, and a click after Esc locks again", async ({ kiln, page }) => {
  await page.addInitScript(() => {
    const { requestPointerLock } = Element.prototype;
    Element.prototype.requestPointerLock = function (options) {
      if (options?.unadjustedMovement) return Promise.reject(new DOMException("", "NotSupportedError"));
      if (!("tooSoon" in window)) return requestPointerLock.call(this);
      window.tooSoon = 1;
      return Promise.reject(new DOMException("", "SecurityError"));
    };
  });
  const game = await kiln.open(PLAYGROUND);
  await lua(game, FPS);
  await game.click({ x: 50, y: 30 });
  await page.waitForFunction(locked);
  const pixelsTurned = async (...moves: number[]) => {
    await game.step();
    await game.evaluate((element, moves) => {
      for (const movementX of moves)
        element.shadowRoot?.pointerLockElement?.dispatchEvent(
          new PointerEvent("pointermove", { movementX, pointerType: "mouse" }),
        );
    }, moves);
    return Math.round((await lua(game, "return (kiln.input.look())")) / 0.0022);
  };
  expect(await pixelsTurned(5, 600, 5)).toBe(10);
  expect(await pixelsTurned(5, 400, 350, 90, 5)).toBe(850);

  const paused = () => game.evaluate((element) => element.paused);
  await game.play();
  await page.evaluate(() => {
    Object.assign(window, { tooSoon: 0 });
    performance.now = () => 0;
    document.exitPointerLock();
  });
  await expect.poll(paused).toBe(true);
  // The browser refuses at first, and the game must not run on with a loose pointer.
  await page.mouse.click(80, 45);
  await page.waitForFunction("tooSoon > 0");
  await expect.poll(paused).toBe(true);
  await page.evaluate(() => Reflect.deleteProperty(window, "tooSoon"));
  await page.mouse.click(80, 45);
  await page.waitForFunction(locked);
  expect(await paused()).toBe(false);
  expect(await lua(game, "return SEEN"), "the clicks that won the lock fire no shot").toEqual([]);
});

test("where the lock is refused, a drag looks and only a still click fires", async ({ kiln, page }) => {
  await page.addInitScript(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new DOMException("sandboxed", "SecurityError"));
  });
  const game = await kiln.open(PLAYGROUND);
  await lua(game, FPS);
  await game.click({ x: 20, y: 30 });
  await page.mouse.down();
  await page.mouse.move(70, 30, { steps: 3 });
  await page.mouse.up();
  const state = 'return { kiln.input.pressed("fire"), (kiln.input.look()) }';
  expect(await lua(game, state)).toEqual([false, expect.closeTo(0.11, 3)]);
  await page.mouse.click(70, 30);
  expect(await lua(game, state)).toEqual([true, 0]);
});

test("each gamepad belongs to a player, and an unplugged one lets go", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND);
  const plug = (second: boolean) =>
    page.evaluate(async (second) => {
      const pad = (index: number, axes: number[], a: number) => ({ index, axes, buttons: [{ value: a }] });
      navigator.getGamepads = () => [null, pad(1, [0.1, 0.1], 1), second ? pad(2, [0, -1], 0) : null] as never;
      dispatchEvent(new Event("gamepadconnected"));
    }, second);
  const state = `local i = kiln.input
    return { i.down("jump"), i.axis("move_y"), i.axis("move_y", 2), i.gamepads(), i.device() }`;
  await game.click();
  await plug(true);
  expect(await lua(game, state)).toEqual([true, 0, 1, [1, 2], "gamepad"]);
  await plug(false);
  expect(await lua(game, state)).toEqual([true, 0, 0, [1], "gamepad"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a stick, a button and a looking finger work at once", async ({ kiln, page }, info) => {
    const game = await kiln.open(PLAYGROUND, { width: 560, height: 315 });
    await lua(game, `${FPS} kiln.input.touch_button("jump", "Jump") kiln.input.touch_button("KeyC", "Crouch")`);
    const stick = page.locator("[part=touch-stick]").first();
    await expect(stick).toBeHidden();
    await page.touchscreen.tap(280, 60);
    await expect(stick).toBeVisible();

    const middle = async (target: typeof stick) => {
      const box = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const [thumb, button] = [await middle(stick), await middle(page.getByText("Jump"))];
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchCancel", ...points: { x: number; y: number }[]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await touch("touchStart", thumb, button, { x: 300, y: 100 });
    await touch("touchMove", { x: thumb.x, y: thumb.y - 80 }, button, { x: 350, y: 100 });
    await page.screenshot({ path: info.outputPath("touch.png") });
    const state = `local i = kiln.input
      return { i.axis("move_y"), i.down("jump"), i.down("fire"), #i.touches(), (i.look()) }`;
    expect(await lua(game, state)).toEqual([1, true, false, 1, expect.closeTo(0.22, 3)]);
    await touch("touchCancel");
    await expect.poll(() => lua(game, state)).toEqual([0, false, false, 0, 0]);
  });
});
