import { type Calls, ErrorCode } from "./abi.js";

const PAGE = 65536;
const ALIGNMENT = 8;

/** An instance of one of the package's builds. */
export interface Instance {
  readonly exports: object;
}

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** The library refused a call, which changed nothing. */
export class AstarError extends Error {
  override name = "AstarError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/**
 * The C calls of an instance, and room in its memory for the arguments of one call at a time.
 *
 * The library exports no allocator, so that room is in pages of its own, which the library's heap never hands out.
 */
export class Runtime {
  readonly c: Calls;
  /** Growing the memory replaces the views, so keep neither across `allocate` or `check`. */
  view!: DataView;
  bytes!: Uint8Array;
  private readonly memory: Memory;
  private buffer?: ArrayBuffer;
  private base = 0;
  private top = 0;
  private end = 0;

  constructor(instance: Instance) {
    const exports = instance?.exports as Calls & { memory: Memory };
    if (!exports?.astar_version) throw new TypeError("expected an instance of one of astar-grid's builds");
    this.c = exports;
    this.memory = exports.memory;
    this.allocate(PAGE);
  }

  /** Begins a call: the arguments of the last one are given up. */
  begin(): Runtime {
    this.top = this.base;
    return this;
  }

  /** Gives an address. If the pages are full it moves on to larger ones, so earlier addresses stay good. */
  allocate(size: number): number {
    if (size > this.end - this.top) this.grow(size);
    const address = this.top;
    this.top += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    return address;
  }

  /** Allocates a struct that begins with its size, and has every other field at its default. */
  struct(size: number): number {
    return this.clear(this.allocate(size), size);
  }

  clear(address: number, size: number): number {
    const { view } = this;
    view.setUint32(address, size, true);
    for (let offset = 4; offset < size; offset += 4) view.setUint32(address + offset, 0, true);
    return address;
  }

  /** Where a list that a call writes begins. It takes the rest of the pages, so it is the last argument to be placed. */
  get list(): number {
    return this.top;
  }

  capacity(itemSize: number): number {
    return Math.floor((this.end - this.top) / itemSize);
  }

  /** Whether a call that wrote too long a list must be made again. If so, there is now room for the count that it left. */
  isCramped(status: number, itemSize: number, countAddress: number): boolean {
    if (status !== ErrorCode.BUFFER_TOO_SMALL) return false;
    this.refresh();
    this.reserve(this.u32(countAddress) * itemSize);
    return true;
  }

  reserve(listSize: number): void {
    this.top = this.allocate(listSize);
  }

  /** Ends a call, which may have grown the memory. */
  check(status: number): number {
    this.refresh();
    if (status < 0) throw new AstarError(status, this.text(this.c.astar_status_message(status)));
    return status;
  }

  /** The library's strings are ASCII. */
  text(address: number): string {
    this.refresh();
    return String.fromCharCode(...this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  i32(address: number): number {
    return this.view.getInt32(address, true);
  }

  u32(address: number): number {
    return this.view.getUint32(address, true);
  }

  f64(address: number): number {
    return this.view.getFloat64(address, true);
  }

  setU32(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  setF64(address: number, value: number): void {
    this.view.setFloat64(address, value, true);
  }

  refresh(): void {
    const { buffer } = this.memory;
    if (buffer === this.buffer) return;
    this.buffer = buffer;
    this.view = new DataView(buffer);
    this.bytes = new Uint8Array(buffer);
  }

  /** The new pages hold this whole call, so that the next one like it grows nothing. */
  private grow(size: number): void {
    const pages = Math.ceil(Math.max(this.top - this.base + size, 2 * (this.end - this.base)) / PAGE);
    let first = -1;
    try {
      first = this.memory.grow(pages);
    } catch {
      this.check(ErrorCode.OUT_OF_MEMORY);
    }
    this.top = this.base = first * PAGE;
    this.end = this.base + pages * PAGE;
    this.refresh();
  }
}
