// Long use leaves memory flat, in the page and in the workers.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HARDEST, LECTURE, openSolver, workerMemories } from './solver-support.js';
import { startSite } from './support/index.js';

const site = await startSite();

const ROUNDS = 1000;
/** Compiled code, caches and Go's heap reach their working size in these. */
const WARM_UP = 200;
/** How much each may grow. One node or listener kept in each round is too much, as are 400 bytes, or 3 kB in a worker. */
const SLACK = { heap: 400e3, nodes: 200, listeners: 20, workerMemory: 3e6 };

async function measure(page) {
  const devtools = await page.context().newCDPSession(page);
  // The first collection frees the DOM's wrappers, and the second what they held.
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const workerMemory = Math.max(...(await workerMemories(page)));
  return { heap: usedSize, nodes, listeners: jsEventListeners, workerMemory };
}

/** Plays the page's `round` over and over, and compares the memory after with that before. */
async function assertFlat(t, page) {
  const play = (rounds) => page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await window.round(i);
  }, rounds);
  await play(WARM_UP);
  const before = await measure(page);
  await play(ROUNDS);
  const after = await measure(page);
  const report = Object.keys(SLACK).map((name) => `${name} ${before[name]} → ${after[name]}`).join(', ');
  t.diagnostic(report);
  assert.deepEqual(Object.keys(SLACK).filter((name) => after[name] - before[name] > SLACK[name]), [], report);
}

test('1,000 rounds of edit, solve and cancel through the API', async (t) => {
  const page = await openSolver(site, t);
  await page.evaluate(([lecture, hardest]) => {
    // One signal for all the solves, as a program would have, shows any listener that is left on it.
    const { signal } = new AbortController();
    let seed = 0;
    window.round = async (i) => {
      const board = await window.solver.scramble({ rows: 3, cols: 3, goal: lecture.goal, seed: ++seed, walk: 14 });
      const algorithm = i % 2 ? 'astar' : 'auto';
      const { optimal } = await window.solver.solve({ ...lecture, board, algorithm }, { signal, onProgress() {} });

      const cancel = new AbortController();
      const endless = window.solver.solve({ ...hardest, algorithm: i % 2 ? 'bfs' : 'idastar' }, { signal: cancel.signal });
      setTimeout(() => cancel.abort('cancelled'));
      const ending = await endless.catch((reason) => reason);
      if (!optimal || ending !== 'cancelled') throw new Error(`Round ${i}: ${optimal}, ${ending}`);
    };
  }, [LECTURE, HARDEST]);
  await assertFlat(t, page);
});

test('1,000 rounds of edit, solve and cancel in the element', async (t) => {
  const page = await site.openHtml(t, `
    <script type="module" src="slidelab.js"></script>
    <sliding-puzzle view="solve" controls="edit moves"></sliding-puzzle>
  `, { reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Solve', exact: true }).waitFor();
  // The rounds run inside the page, since a trip from the test for each click would take minutes.
  await page.locator('slidelab-solve-view').evaluate((view, hardest) => {
    const puzzle = document.querySelector('sliding-puzzle');
    const { port1, port2 } = new MessageChannel();
    const nextTask = () => new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    const press = async (name) => {
      await nextTask();
      [...view.shadowRoot.querySelectorAll('button')].find((each) => each.textContent.trim() === name).click();
    };
    const boards = ['1,2,3/4,5,6/0,7,8', '1,2,3/0,4,6/7,5,8', '0,1,3/4,2,5/7,8,6', '1,2,3/4,0,5/7,8,6'];
    window.round = async (i) => {
      puzzle.settings = { ...puzzle.settings, algorithm: 'idastar', board: hardest, step: undefined };
      await press('Solve');
      await press('Cancel');

      puzzle.settings = { ...puzzle.settings, algorithm: 'auto', board: boards[i % boards.length] };
      const solved = new Promise((resolve) => puzzle.addEventListener('puzzle-result', resolve, { once: true }));
      await press('Solve');
      const { detail } = await solved;
      if (detail.length !== [2, 3, 4, 2][i % boards.length]) throw new Error(`Round ${i}: ${detail.moves}`);
      await nextTask();
    };
  }, [0, 4, 8, 12].map((start) => HARDEST.board.slice(start, start + 4)).join('/'));
  await assertFlat(t, page);
});
