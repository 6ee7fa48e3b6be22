// Links the golden program to each build, takes it through the package's steps, and checks its hash.
// The build without WebAssembly takes minutes, so it is checked only with the argument "all".
// It needs clang and wasm-ld, under the names in CLANG and WASM_LD if they have others.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile, lower, strip, translate } from "../scripts/wasm.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const golden = join(root, "tests/platforms/golden");
const work = mkdtempSync(join(tmpdir(), "astar-golden-"));
const run = (command, ...words) => {
  const [program, ...options] = command.split(" ");
  execFileSync(program, [...options, ...words], { cwd: work });
};

function check(label, { exports }) {
  const address = exports.golden_line();
  const bytes = Buffer.from(exports.memory.buffer, address);
  const line = bytes.toString("utf8", 0, bytes.indexOf(0));
  console.log(`${label}: ${line}`);
  assert.equal(line, readFileSync(join(golden, "expected.txt"), "utf8").trim());
}

try {
  const sources = readdirSync(golden).filter((name) => name.endsWith(".c") && name !== "main.c");
  const paths = sources.map((name) => join(golden, name));
  run(process.env.CLANG ?? "clang", "--target=wasm32", "-ffreestanding", "-O1", "-c", `-I${root}/include`, ...paths);
  const objects = sources.map((name) => name.replace(/c$/, "o"));
  const linked = async (options) => {
    const flags = ["--no-entry", "--export=golden_line", "-z", "stack-size=1048576", "-o", "linked.wasm"];
    run(process.env.WASM_LD ?? "wasm-ld", ...flags, ...objects, (await compile(options)).archive);
    return strip(readFileSync(join(work, "linked.wasm")));
  };

  const plain = await linked({ simd: false });
  check("no-simd", new WebAssembly.Instance(new WebAssembly.Module(lower(plain))));
  check("simd", new WebAssembly.Instance(new WebAssembly.Module(await linked({ simd: true }))));
  if (process.argv[2] === "all") {
    writeFileSync(join(work, "golden.mjs"), await translate(plain));
    check("no-wasm", (await import(pathToFileURL(join(work, "golden.mjs")))).instantiate());
  } else {
    console.log('no-wasm: NOT checked; pass "all" for that');
  }
} finally {
  rmSync(work, { recursive: true });
}
