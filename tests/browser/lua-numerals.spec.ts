// What the runtime does without the C library: see cmake/libraries/lua.lean.c and src/script/libc.c.
import { expect, test } from "./support/index.ts";

test("numerals read as in standard Lua", async ({ kiln }) => {
  const game = await kiln.open({
    "main.lua": String.raw`
      local wrong = {}
      for text, number in pairs {
        ["0.1"] = 1 / 10, ["5."] = 5, [".5"] = 1 / 2, ["+1.5"] = 3 / 2, ["-25E-2"] = -1 / 4, [" \t1e3\n"] = 1000,
        ["010.0"] = 10, ["1e999"] = math.huge, ["4.9e-324"] = 2 ^ -1074, ["9007199254740993.0"] = 1 << 53,
        ["9223372036854775808"] = 2 ^ 63, ["0x1.8p1"] = 3, ["-0X.8"] = -1 / 2, ["0x1p-1074"] = 2 ^ -1074,
      } do
        if tonumber(text) ~= number then wrong[#wrong + 1] = text end
      end
      for _, text in ipairs { "", " ", ".", "-", "e1", "1e", "1e+", "1.2.3", "1 2", "--1", "1f", "inf", "nan", "0b1", "0x" } do
        if tonumber(text) then wrong[#wrong + 1] = text end
      end
      for _ = 1, 2000 do
        local number = string.unpack("d", string.pack("i8", math.random(0, 0x7fefffffffffffff)))
        for _, text in ipairs { ("%.17g"):format(number), ("%a"):format(number) } do
          if tonumber(text) + 0.0 ~= number then wrong[#wrong + 1] = text end
        end
      end
      if 1 / tonumber("-0.0") > 0 then wrong[#wrong + 1] = "-0.0" end
      kiln.send("wrong", table.concat(wrong, " | "))`,
  });
  expect(await game.messages()).toEqual([{ name: "wrong", value: "" }]);
});

test("numbers are written, and functions worked out, as in standard Lua", async ({ kiln }) => {
  const game = await kiln.open({
    "main.lua": String.raw`
      kiln.send("text", table.concat({ 0.1, 1e15, -0.0, 1 / 0, math.mininteger, 2 ^ 53,
        ("%5.2f|%-4d|%03X|%.0f|%e|%3s|%c|%q|%q"):format(2.675, -7, 255, 2.5, 1234.5, "a", 65, 0.75, "\0001") }, " "))
      local exact = math.exp(0) == 1 and math.log(math.exp(1)) == 1 and math.tan(0) == 0 and math.exp(-1 / 0) == 0
      kiln.send("edges", exact and math.exp(710) == 1 / 0 and math.exp(0 / 0) ~= math.exp(0 / 0))
      local values = {}
      for i = 1, 2000 do
        local x = (math.random() - 0.5) * 1400 / i
        values[i] = { x, math.exp(x), math.tan(x), math.asin(x % 2 - 1), math.acos(x % 2 - 1), x % 2 - 1 }
      end
      kiln.send("values", values)`,
  });
  expect(await game.last("text")).toBe(
    String.raw`0.1 1e+15 -0.0 inf -9223372036854775808 9.007199254741e+15  2.67|-7  |0FF|2|1.234500e+03|  a|A|0x1.8p-1|"\0001"`,
  );
  expect(await game.last("edges")).toBe(true);
  const values: number[][] = await game.last("values");
  const worst = (column: number, exact: (x: number) => number, from = 0) =>
    Math.max(...values.map((row) => Math.abs(row[column] / exact(row[from]) - 1))) / Number.EPSILON;
  expect(worst(1, Math.exp)).toBeLessThanOrEqual(1);
  expect(worst(2, Math.tan)).toBeLessThanOrEqual(4);
  expect(worst(3, Math.asin, 5)).toBeLessThanOrEqual(2);
  expect(worst(4, Math.acos, 5)).toBeLessThanOrEqual(2);
});
