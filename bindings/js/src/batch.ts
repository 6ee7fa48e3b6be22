import { AstarPathInfo, AstarPoint, AstarQuery, ErrorCode } from "./native/abi.js";
import { POINT, readPath } from "./native/answers.js";
import { flagsOf, lengthOf } from "./native/checks.js";
import type { Runtime } from "./native/runtime.js";
import { BATCHED, type Query, setQuery } from "./queries.js";
import type { Path } from "./values.js";

/** @internal */
export function findPaths(runtime: Runtime, grid: number, queries: readonly Query[]): Path[] {
  const count = lengthOf(queries);
  const structs = runtime.allocate(count * AstarQuery.SIZE);
  const firstInfo = runtime.allocate(count * AstarPathInfo.SIZE);
  const flags = Array.from(queries, (query) => flagsOf(query, BATCHED));
  const infos = queries.map((query, index) => {
    setQuery(runtime, structs + index * AstarQuery.SIZE, query.start, query.goal, flags[index], query);
    return runtime.clear(firstInfo + index * AstarPathInfo.SIZE, AstarPathInfo.SIZE);
  });
  const statusOf = (info: number) => runtime.i32(info + AstarPathInfo.status);
  const offsetOf = (info: number) => runtime.u32(info + AstarPathInfo.offset);
  const call = () => {
    const [points, capacity] = [runtime.list, runtime.capacity(AstarPoint.SIZE)];
    return runtime.c.astar_find_paths(
      grid,
      structs,
      AstarQuery.SIZE,
      count,
      points,
      capacity,
      firstInfo,
      AstarPathInfo.SIZE,
    );
  };

  let status = call();
  if (status === ErrorCode.BUFFER_TOO_SMALL) {
    runtime.refresh();
    const ends = infos
      .filter((info) => statusOf(info) === status)
      .map((info) => offsetOf(info) + runtime.u32(info + AstarPathInfo.point_count));
    runtime.reserve(ends.reduce((a, b) => Math.max(a, b)) * AstarPoint.SIZE);
    status = call();
  }
  runtime.check(status);
  return infos.map((info, index) => {
    const points = runtime.list + offsetOf(info) * AstarPoint.SIZE;
    return readPath(runtime, POINT, flags[index], statusOf(info), info, points);
  });
}
