import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { resolveApi } from "../../tools/bindgen/api.ts";
import { parseHeader } from "../../tools/bindgen/headers.ts";
import { writeDefinitions } from "../../tools/bindgen/luals.ts";

const types = parseHeader("types.h", readFileSync("src/kiln/types.h", "utf8"));
const resolve = (text: string) => resolveApi([types, parseHeader("new.h", `/// # New\n#pragma once\n\n${text}\n`)]);

test("docs/api.md is current (./build.sh reference writes it)", () => {
  expect(readFileSync("docs/api.md", "utf8")).toBe(readFileSync("build/generated/api.md", "utf8"));
});

test("kiln.h compiles as C++, with C linkage", () => {
  const input = "#include <kiln.h>\nvoid kiln_start() { kiln_object_desc desc = {}; kiln_spawn(&desc); }";
  const flags = ["-std=c++23", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Isrc", "-S", "-o-", "-xc++", "-"];
  const assembly = execFileSync("g++", flags, { input, encoding: "utf8" });
  expect(assembly).toMatch(/\b_?kiln_start:/);
  expect(assembly).toMatch(/\b_?kiln_spawn\b/);
});

test("the LuaLS definitions are Lua, and follow the conventions", () => {
  expect(spawnSync("luacheck", ["lib/lua/kiln.lua", "--only", "0"]).status).toBe(0);
  const api = resolve(
    "/// Hops.\n/// @optional times\nKILN_API kiln_vec2 kiln_object_hop(kiln_object o, uint32_t times);",
  );
  expect(writeDefinitions(api, [])).toContain(
    "---Hops.\n---@param times? integer\n---@return number x\n---@return number y\nfunction kiln.object:hop(times) end",
  );
});

test("a form that cannot be bound is refused with its file, line and cause", () => {
  const refusals = {
    "KILN_API void kiln_a(void);": "new.h:4: kiln_a has no /// comment",
    "/// A.\nKILN_API void kiln_a(void *data);": "new.h:5: Lua cannot take the type `void *`",
    "/// A.\nKILN_API void kiln_a(const float *v);": "new.h:5: `v` must point to a struct, or be followed by",
    "/// A.\n/// @optional b\nKILN_API void kiln_a(float v);": "new.h:6: kiln_a: @optional names `b`",
    "/// A.\nKILN_API void kiln_a(void);\n/// B.\nKILN_API void kiln_a_b(void);":
      "new.h:7: kiln.a.b clashes with kiln.a",
    "typedef struct {\n    float v[4];\n} kiln_b;\n/// A.\nKILN_API kiln_b kiln_a(void);": "new.h:5: Lua cannot take",
    "int stray;": "new.h:4: expected a KILN_API",
  };
  for (const [text, message] of Object.entries(refusals)) expect(() => resolve(text)).toThrow(message);
});
