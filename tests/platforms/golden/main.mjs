// Prints the golden line of the WebAssembly module that is named on the command line.
import { readFileSync } from "node:fs";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));
const address = exports.golden_line();
const bytes = Buffer.from(exports.memory.buffer, address);
console.log(bytes.toString("utf8", 0, bytes.indexOf(0)));
