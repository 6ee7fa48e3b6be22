// Times the pair of queries that every binding is timed on: the best mean of five rounds.
import { MOVES_8 } from "../abi.js";
import { library } from "./library.js";

function microseconds(side, goal) {
  const isWall = (x, y) => x % 8 === 4 && (y + 5 * Math.floor(x / 8)) % 16 < 12;
  const cells = Array.from({ length: side * side }, (_, i) => (isWall(i % side, Math.floor(i / side)) ? 0 : 1));
  const [grid, start] = [library.createGrid({ width: side, height: side }, cells, MOVES_8), { x: 1, y: 1 }];
  function milliseconds(count) {
    const begun = performance.now();
    for (let i = 0; i < count; i++) grid.findPath(start, goal);
    return performance.now() - begun;
  }
  let count = 1;
  while (milliseconds(count) < 100) count *= 2;
  return ((Math.min(...Array.from({ length: 5 }, () => milliseconds(count))) / count) * 1000).toFixed(3);
}

console.log(`short: ${microseconds(32, { x: 10, y: 6 })} µs`);
console.log(`long: ${microseconds(512, { x: 510, y: 500 })} µs`);
