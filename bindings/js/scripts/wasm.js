// From the Rust crate to the modules that the package ships.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import binaryen from "binaryen";
import { transformSync } from "esbuild";
import { moveWholeWords } from "./words.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const NUMBER_LOWERINGS = ["signext-lowering", "llvm-nontrapping-fptoint-lowering"];
const run = async (program, ...words) =>
  (await promisify(execFile)(program, words, { cwd: ROOT, maxBuffer: 1e9 })).stdout;

/** Builds the crate. Gives the bytes of its module, and the path of its static library. */
export async function compile({ simd }) {
  // Older versions have no `simd` feature, and pass small structs otherwise than C does.
  if (Number((await run(process.env.RUSTC ?? "rustc", "--version")).split(".")[1]) < 89) {
    throw new Error("the package needs Rust 1.89 or newer");
  }
  const flag = simd ? "-Ctarget-feature=+simd128" : "-Ctarget-cpu=mvp";
  const options = ["--config", `target.${TARGET}.rustflags = ["${flag}"]`, ...(simd ? [] : ["--no-default-features"])];
  // In one folder, each build would overwrite the other, and have to wait for it.
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", simd ? "" : "no-simd");
  const log = await run(
    "cargo",
    "build",
    "--release",
    "--locked",
    "--target",
    TARGET,
    `--target-dir=${folder}`,
    "--message-format=json-render-diagnostics",
    ...options,
  );
  const files = log.match(/.+/g).flatMap((line) => JSON.parse(line).filenames ?? []);
  const file = (name) => files.find((path) => path.endsWith(name));
  return { bytes: readFileSync(file("astar.wasm")), archive: file("libastar.a") };
}

function rewrite(bytes, change) {
  const module = binaryen.readBinary(bytes);
  change(module);
  if (!module.validate()) throw new Error("the rewritten module is not valid");
  const result = module.emitBinary();
  module.dispose();
  return result;
}

/** Drops the names and the linker's exported globals, which WeChat on iOS refuses. */
export function strip(bytes) {
  return rewrite(bytes, (module) => {
    for (const name of ["__data_end", "__heap_base"]) module.removeExport(name);
    module.runPasses(["strip-debug", "strip-producers", "remove-unused-module-elements"]);
  });
}

/** Rust's standard library comes compiled with instructions that are newer than WebAssembly 1.0. This replaces them. */
export function lower(bytes) {
  return rewrite(bytes, (module) => {
    module.runPasses([...NUMBER_LOWERINGS, "llvm-memory-copy-fill-lowering"]);
    moveWholeWords(module);
    module.setFeatures(binaryen.Features.MVP);
    module.runPasses(["strip-target-features"]);
  });
}

/** Translates a module without SIMD to an ES module of plain JavaScript, which exports `instantiate`. */
export async function translate(bytes) {
  const wasm2js = fileURLToPath(new URL("../node_modules/binaryen/bin/wasm2js", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "astar-wasm2js-"));
  const path = join(folder, "astar.wasm");
  // Copies and fills stay as they are, since typed arrays have fast methods for them.
  writeFileSync(
    path,
    rewrite(bytes, (module) => module.runPasses(NUMBER_LOWERINGS)),
  );
  const script = await run(process.execPath, wasm2js, "-O3", path).finally(() => rmSync(folder, { recursive: true }));
  const [, body, exported] = script.match(/^(.*?\bvar (ret\w+) = .*?;)\s*export var /s);
  const source = `export function instantiate() {\n${body}\nreturn { exports: ${exported} };\n}`;
  return transformSync(source, { minify: true, target: "es2017" }).code;
}
