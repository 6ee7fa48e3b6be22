import { Grid } from "./grid.js";
import type { ErrorCode, Status } from "./native/abi.js";
import { ask, WORD } from "./native/answers.js";
import { asBytes, putArea, putBytes } from "./native/arguments.js";
import { whole } from "./native/checks.js";
import { type Instance, Runtime } from "./native/runtime.js";
import { putRules, type Rules } from "./rules.js";
import type { Area } from "./values.js";

/** The loaded library. One is enough for any number of grids. */
export class Library {
  private readonly runtime: Runtime;

  /** Wraps an instance at once, where `load` would give a promise. */
  constructor(instance: Instance) {
    this.runtime = new Runtime(instance);
  }

  get version(): string {
    return this.runtime.text(this.runtime.c.astar_version());
  }

  /** A sentence that explains a status. */
  message(status: Status | ErrorCode): string {
    return this.runtime.text(this.runtime.c.astar_status_message(whole(status)));
  }

  /**
   * @param bounds at most 32768 cells a side, and 2^26 in all
   * @param cells row by row: 0 is a wall, and any other value up to 255 is the cost of entering
   */
  createGrid(bounds: Area, cells: ArrayLike<number>, rules: Rules = {}): Grid {
    const runtime = this.runtime.begin();
    const [rect, settings, values] = [putArea(runtime, bounds), putRules(runtime, rules), putBytes(runtime, cells)];
    return new Grid(
      runtime,
      ask(runtime, WORD, (out) => runtime.c.astar_create(rect, values, cells.length, settings, out)),
    );
  }

  /** Creates the grid that `Grid.save` saved. */
  loadGrid(save: Uint8Array | ArrayBuffer): Grid {
    const runtime = this.runtime.begin();
    const bytes = asBytes(save);
    return new Grid(
      runtime,
      ask(runtime, WORD, (out) => runtime.c.astar_load(putBytes(runtime, bytes), bytes.length, out)),
    );
  }
}
