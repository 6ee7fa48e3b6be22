import { AstarSearchNode, type Status } from "./native/abi.js";
import { ask, askList, askPath, type Item, POINT, WORD } from "./native/answers.js";
import { flagsOf, unsigned } from "./native/checks.js";
import { Handle } from "./native/handle.js";
import type { Runtime } from "./native/runtime.js";
import { type Goal, putQuery, SEARCH, type SearchOptions } from "./queries.js";
import type { Path, Point, SearchNode } from "./values.js";

const NODE: Item<SearchNode> = {
  size: AstarSearchNode.SIZE,
  read: (runtime, address) => ({
    point: POINT.read(runtime, address + AstarSearchNode.point),
    parent: POINT.read(runtime, address + AstarSearchNode.parent),
    f: runtime.f64(address + AstarSearchNode.f),
    g: runtime.f64(address + AstarSearchNode.g),
    h: runtime.f64(address + AstarSearchNode.h),
  }),
};

/** Plain A*, a few cells at a time. An edit that may affect it makes it `STALE`, until `restart`. */
export class Search extends Handle {
  private flags = 0;

  /** @internal */
  static create(runtime: Runtime, grid: number, start: Point, goal: Goal, options: SearchOptions): Search {
    const flags = flagsOf(options, SEARCH);
    const query = putQuery(runtime, start, goal, flags, options);
    const address = ask(runtime, WORD, (out) => runtime.c.astar_search_create(grid, query, out));
    const search = new Search(runtime, address, runtime.c.astar_search_free);
    search.flags = flags;
    return search;
  }

  /** Starts over, on the map as it is now and in the memory that the search has. */
  restart(start: Point, goal: Goal, options: SearchOptions = {}): void {
    const runtime = this.runtime.begin();
    const flags = flagsOf(options, SEARCH);
    runtime.check(runtime.c.astar_search_restart(this.handle, putQuery(runtime, start, goal, flags, options)));
    this.flags = flags;
  }

  /** Closes up to this many cells. Gives `IN_PROGRESS` until the search ends, and then the path's status. */
  step(budget = 1): Status {
    return this.runtime.check(this.runtime.c.astar_search_step(this.handle, unsigned(budget)));
  }

  /** The path, once the search has ended. It may be another than `findPath` gives, of the same cost. */
  path(): Path {
    const runtime = this.runtime.begin();
    return askPath(runtime, POINT, this.flags, (...list) => runtime.c.astar_search_path(this.handle, ...list));
  }

  /** The open cells, beginning with the next to be closed. */
  open(): SearchNode[] {
    const runtime = this.runtime.begin();
    return askList(runtime, NODE, (...list) => runtime.c.astar_search_open(this.handle, ...list));
  }

  /** The closed cells, in the order of their closing. */
  closed(): SearchNode[] {
    const runtime = this.runtime.begin();
    return askList(runtime, NODE, (...list) => runtime.c.astar_search_closed(this.handle, ...list));
  }
}
