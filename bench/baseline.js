// A yardstick for the machine: plain IDA* with Manhattan distance, in JavaScript, on Korf's board 2.
// Times drift between machines and days, and this figure drifts with them.

/** Runs in the page. Returns the nodes generated and the milliseconds taken. */
export function runBaseline() {
  const tiles = Int32Array.of(13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6);
  const distance = Int32Array.from({ length: 256 }, (_, i) => {
    const [tile, cell] = [i >> 4, i & 15];
    return tile && Math.abs((tile >> 2) - (cell >> 2)) + Math.abs((tile & 3) - (cell & 3));
  });
  const neighbors = Array.from({ length: 16 }, (_, cell) =>
    [cell > 3 && cell - 4, cell % 4 > 0 && cell - 1, cell % 4 < 3 && cell + 1, cell < 12 && cell + 4]
      .filter((next) => next !== false));
  let nodes = 1;

  function search(blank, previous, h, slack) {
    if (h === 0) return true;
    const exits = neighbors[blank];
    for (let i = 0; i < exits.length; i++) {
      const cell = exits[i];
      if (cell === previous) continue;
      nodes++;
      const tile = tiles[cell];
      const change = distance[tile * 16 + blank] - distance[tile * 16 + cell];
      if (change + 1 > slack) continue;
      tiles[blank] = tile;
      if (search(cell, blank, h + change, slack - change - 1)) return true;
      tiles[cell] = tile;
    }
    return false;
  }

  const began = performance.now();
  const h = tiles.reduce((sum, tile, cell) => sum + distance[tile * 16 + cell], 0);
  for (let slack = 0; !search(12, -1, h, slack); slack += 2);
  return { nodes, ms: performance.now() - began };
}
