// Boards and set-up for the tests of the JavaScript API.

export const LECTURE = { board: [[2, 8, 3], [1, 6, 4], [7, 0, 5]], goal: 'spiral' };
/** Korf's board 3 takes 59 moves. */
export const KORF_3 = { board: [14, 7, 8, 2, 13, 11, 10, 4, 9, 12, 5, 0, 3, 6, 1, 15], goal: 'blank-first' };
/** Korf's board 60 takes 66 moves, and enough nodes to call for helpers and stronger tables. */
export const KORF_60 = { board: [11, 14, 13, 1, 2, 3, 12, 4, 15, 7, 9, 5, 10, 6, 8, 0], goal: 'blank-first' };
/** One of the 17 boards that take 80 moves (Korf and Schultze, 2005). */
export const HARDEST = { board: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1] };

/** Gives a page `solver`, with two workers, and `workers`, every Worker that has been made. */
export function startSolver(page) {
  return page.evaluate(async () => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
    window.solver = await (await import('./slidelab.js')).createSolver({ workers: 2 });
  });
}

export async function openSolver(site, t, options) {
  const page = await site.open(t, 'blank.html', options);
  await startSolver(page);
  return page;
}

/** The size of each worker's wasm memory, in bytes. */
export const workerMemories = (page) =>
  Promise.all(page.workers().map((worker) => worker.evaluate(() => self.slidelab.memory.buffer.byteLength)));
