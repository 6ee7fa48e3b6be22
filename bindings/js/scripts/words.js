// Binaryen replaces memory.copy and memory.fill by functions that move one byte at a time, which makes
// loading a crowd five times slower. This has them move whole words first, and leaves them only the last few bytes.
import binaryen from "binaryen";

// The parameters of both functions. For a fill, the second is the value.
const [TO, FROM, SIZE] = [0, 1, 2];
const WORD = 8;

export function moveWholeWords(module) {
  const { i32, i64, local } = module;
  const get = (index) => local.get(index, binaryen.i32);
  const add = (index, amount) => local.set(index, i32.add(get(index), i32.const(amount)));
  const endOf = (index) => i32.add(get(index), get(SIZE));
  const copy = (to, from) => i64.store(0, 1, to, i64.load(0, 1, from));
  const eachWord = (label, ...steps) =>
    module.loop(
      label,
      module.if(
        i32.ge_u(get(SIZE), i32.const(WORD)),
        module.block(null, [add(SIZE, -WORD), ...steps, module.br(label)]),
      ),
    );
  const prepend = (name, code) => {
    const target = binaryen.Function(module.getFunction(name));
    target.body = module.block(null, [code, target.body]);
  };

  // The ranges may overlap, so a copy to a higher address begins at the end.
  const backward = eachWord("backward", copy(endOf(TO), endOf(FROM)));
  const forward = eachWord("forward", copy(get(TO), get(FROM)), add(TO, WORD), add(FROM, WORD));
  prepend("__memory_copy", module.if(i32.lt_u(get(FROM), get(TO)), backward, forward));

  const word = i64.mul(i64.extend_u(i32.and(get(FROM), i32.const(255))), i64.const(0x0101010101010101n));
  prepend("__memory_fill", eachWord("fill", i64.store(0, 1, endOf(TO), word)));
}
