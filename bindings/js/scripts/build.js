// Builds dist/. With the argument "scripts", it keeps the WebAssembly and its translation from the last build.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { declarations } from "./header.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

async function buildModules() {
  const { compile, lower, strip, translate } = await import("./wasm.js");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/esm", { recursive: true });
  const [simd, plain] = await Promise.all([compile({ simd: true }), compile({ simd: false })]);
  writeFileSync("dist/astar.wasm", strip(simd.bytes));
  writeFileSync("dist/astar-no-simd.wasm", lower(strip(plain.bytes)));
  writeFileSync("dist/esm/no-wasm.js", await translate(strip(plain.bytes)));
}

function bundle(entry, outfile, options) {
  // ES2017 is what mini-games and older phones run as it is.
  buildSync({ entryPoints: [entry], outfile, bundle: true, target: "es2017", logLevel: "warning", ...options });
}

async function buildScripts() {
  writeFileSync("src/native/abi.ts", declarations());
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--outDir", "dist/esm"], { stdio: "inherit" });
  writeFileSync(
    "dist/esm/no-wasm.d.ts",
    "/** Instantiates the library as plain JavaScript. Pass it to `load`. */\n" +
      "export declare function instantiate(): { readonly exports: object };\n",
  );
  // TypeScript reads the same declarations as CommonJS in a folder that says so.
  cpSync("dist/esm", "dist/cjs", { recursive: true, filter: (path) => !path.endsWith(".js") });
  writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');

  bundle("src/entries/web.ts", "dist/esm/web.js", { format: "esm", supported: { "import-meta": true } });
  bundle("src/entries/bare.ts", "dist/cjs/bare.js", { format: "cjs" });
  bundle("src/entries/node.ts", "dist/cjs/node.js", { format: "cjs", platform: "node" });
  bundle("dist/esm/no-wasm.js", "dist/cjs/no-wasm.js", { format: "cjs", minify: true });
  // Node gets one copy of the classes, whether it is imported or required.
  const names = Object.keys(await import("../dist/esm/web.js")).join(", ");
  writeFileSync("dist/esm/node.js", `import astar from "../cjs/node.js";\nexport const { ${names} } = astar;\n`);
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
    writeFileSync(`dist/${licence}`, readFileSync(`../../${licence}`));
}

if (process.argv[2] !== "scripts") await buildModules();
await buildScripts();
