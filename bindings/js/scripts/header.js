// Reads include/astar.h, and writes its constants, struct layouts and calls on wasm32 as TypeScript.
import { readFileSync } from "node:fs";

const NUMBER_SIZES = { uint8_t: 1, int32_t: 4, uint32_t: 4, float: 4, AstarStatus: 4, uint64_t: 8, double: 8 };
const POINTER_SIZE = 4;

export function readHeader() {
  const text = readFileSync(new URL("../../../include/astar.h", import.meta.url), "utf8").replaceAll("\r", "");
  const constants = [...text.matchAll(/((?:^\/\/.*\n)*)^#define ASTAR_(\w+) (-?\d+)$/gm)].map(
    ([, doc, name, value]) => ({
      name,
      value: Number(value),
      doc: doc.replaceAll(/^\/\/ |\n$/gm, "").replaceAll("ASTAR_", ""),
    }),
  );
  const code = text.replaceAll(/\/\/.*/g, "");
  const structs = new Map();
  for (const [, name, body] of code.matchAll(/^typedef struct (\w+) \{(.*?)\}/gms)) {
    structs.set(name, layOut(body, structs));
  }
  const calls = [...code.matchAll(/^(?!static)\w[\w *]*?(astar_\w+)\((.*?)\);/gms)].map(([, name, list]) => ({
    name,
    parameters: list.match(/\w+(?=,|$)/g).filter((parameter) => parameter !== "void"),
  }));
  return { constants, structs, calls };
}

function layOut(body, structs) {
  const layout = { size: 0, alignment: 1, offsets: {} };
  const align = (to) => Math.ceil(layout.size / to) * to;
  for (const declaration of body.split(";").slice(0, -1)) {
    const [, type, star, name] = declaration.match(/(\w+) (\*?)(\w+)$/);
    const number = star ? POINTER_SIZE : NUMBER_SIZES[type];
    const { size, alignment } = number ? { size: number, alignment: number } : structs.get(type);
    layout.offsets[name] = align(alignment);
    layout.size = layout.offsets[name] + size;
    layout.alignment = Math.max(layout.alignment, alignment);
  }
  return { ...layout, size: align(layout.alignment) };
}

/** The enum that a constant belongs to, and its name there. */
export function placeOf({ name, doc }) {
  const [, family, member] = name.match(/^(MOVES|EXIT|WRAP|CROWD|ORDER|ERROR)_(.*)/) ?? [];
  if (family === "MOVES") return ["MOVES", member.toLowerCase().replaceAll("_", "-")];
  if (family === "ERROR") return ["ErrorCode", member];
  if (family === "CROWD") return ["Mode", member];
  if (family) return [family[0] + family.slice(1).toLowerCase(), member];
  if (doc.startsWith("Flag")) return ["Flag", name];
  return [/^(MAX|EDGE)_/.test(name) ? "" : "Status", name];
}

export function declarations() {
  const { constants, structs, calls } = readHeader();
  const families = new Map();
  for (const constant of constants) {
    const [family, name] = placeOf(constant);
    families.set(family, [...(families.get(family) ?? []), { ...constant, name }]);
  }
  const lines = ["// Generated from include/astar.h by scripts/header.js."];
  for (const [family, members] of families) {
    const each = (line) => members.map((member) => `/** ${member.doc} */\n${line(member)}`);
    if (family === "") lines.push(...each(({ name, value }) => `export const ${name} = ${value};`));
    else if (family === "MOVES") lines.push("export const MOVES = {", ...each((m) => `"${m.name}": ${m.value},`), "};");
    else lines.push(`export enum ${family} {`, ...each(({ name, value }) => `${name} = ${value},`), "}");
  }
  for (const [name, { size, offsets }] of structs) {
    const fields = Object.entries(offsets).map(([field, offset]) => `${field} = ${offset}`);
    lines.push(`export enum ${name} { SIZE = ${size}, ${fields.join(", ")} }`);
  }
  lines.push("/** A struct that C passes by value is passed by its address. */", "export interface Calls {");
  for (const { name, parameters } of calls) {
    lines.push(`${name}(${parameters.map((parameter) => `${parameter}: number`).join(", ")}): number;`);
  }
  return `${lines.join("\n")}\n}\n`;
}
