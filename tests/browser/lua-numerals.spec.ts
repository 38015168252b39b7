// The runtime reads numerals without the C library: see cmake/libraries/lua.lean.c.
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
