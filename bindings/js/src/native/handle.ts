import type { Runtime } from "./runtime.js";

type Free = (handle: number) => void;

/** Where the host has no such registry, only `free` gives an object's memory back. */
const forgotten =
  typeof FinalizationRegistry === "function" ? new FinalizationRegistry<() => void>((release) => release()) : undefined;

/** An object in the library's memory. */
export class Handle {
  private readonly release: () => void;

  /** @internal */
  constructor(
    /** @internal */
    protected readonly runtime: Runtime,
    private address: number,
    free: Free,
  ) {
    this.release = free.bind(undefined, address);
    forgotten?.register(this, this.release, this);
  }

  /** Gives its memory back. Objects may be freed in any order, and more than once. */
  free(): void {
    if (this.address === 0) return;
    forgotten?.unregister(this);
    this.address = 0;
    this.release();
  }

  /** @internal */
  protected get handle(): number {
    if (this.address === 0) throw new Error("the object was freed");
    return this.address;
  }

  /** @internal The address, for a call on another object. */
  handleIn(runtime: Runtime): number {
    if (runtime !== this.runtime) throw new TypeError("the objects come from two different calls of load()");
    return this.handle;
  }
}
