// WebAssembly would round, wrap or ignore a bad value in silence, so each is checked on its way in.

export function whole(value: number, least = -0x80000000, most = 0x7fffffff): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`expected a whole number from ${least} to ${most}, got ${describe(value)}`);
}

export function unsigned(value: number): number {
  return whole(value, 0, 0xffffffff);
}

export function real(value: number): number {
  if (typeof value === "number") return value;
  throw new TypeError(`expected a number, got ${describe(value)}`);
}

export function lengthOf(list: ArrayLike<unknown>): number {
  if (typeof list === "object" && Number.isInteger(list?.length)) return list.length;
  throw new TypeError(`expected an array, got ${describe(list)}`);
}

/** The names that an object of options may have. Each stands for the flag that it sets, or 0. */
export type Names<Options> = { readonly [Name in keyof Options]-?: number };

/** Refuses a misspelt option, and gives the flags of those that are set. */
export function flagsOf<Options extends object>(options: Options, names: Names<Options>): number {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`expected an object of options, got ${describe(options)}`);
  }
  let flags = 0;
  for (const name in options) {
    if (typeof names[name] !== "number") {
      throw new TypeError(`there is no option ${name}, only ${Object.keys(names).join(", ")}`);
    }
    if (options[name]) flags |= names[name];
  }
  return flags;
}

/** The number that one of a few names stands for. */
export function choice(name: string | number, numbers: Record<string, number>): number {
  if (typeof numbers[name] === "number") return numbers[name];
  throw new TypeError(`expected one of ${Object.keys(numbers).join(", ")}, got ${describe(name)}`);
}

export function describe(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
