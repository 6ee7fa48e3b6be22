// Fails when astar.h has gained something that the wrapper lacks.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { placeOf, readHeader } from "../scripts/header.js";
import { BUILDS } from "./builds.js";

const { calls, constants, structs } = readHeader();
const folder = new URL("../src/", import.meta.url);
const source = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".ts") && !name.endsWith("abi.ts"))
  .map((name) => readFileSync(new URL(name, folder), "utf8"))
  .join("\n");
const missing = (names) => names.filter((name) => !new RegExp(`\\b${name}\\b`).test(source));

test("the header's calls are those of the module, and each is wrapped", () => {
  const names = calls.map(({ name }) => name).sort();
  assert.deepEqual([...names, "memory"], Object.keys(BUILDS.simd().exports).sort());
  assert.deepEqual(missing(names.map((name) => `c.${name}`)), []);
});

test("each flag can be set", () => {
  const flags = constants.map(placeOf).filter(([family]) => ["Flag", "Wrap", "Order", "Mode"].includes(family));
  assert.deepEqual(missing(flags.map(([family, name]) => `${family}.${name}`)), []);
});

test("each field of a struct is read or written", () => {
  const fields = [...structs].flatMap(([struct, { offsets }]) =>
    Object.keys(offsets)
      .filter((field) => !["struct_size", "reserved"].includes(field))
      // The queries share the code for the fields that they have in common.
      .map((field) => `(${struct}${struct.endsWith("Query") ? "|layout" : ""}).${field}`),
  );
  assert.deepEqual(missing(fields), []);
});
