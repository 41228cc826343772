// The public boards on which other solvers have been timed. docs/performance.md has the peers' methods.

import { cells, COLUMNS, prepare, publicBoards, solveBoards } from './boards.js';
import { ratio, table, time } from './report.js';

/** The peers were timed beside a baseline of 165 ms. */
const PEERS_BASELINE_MS = 165;

const TRANSPOSED = [{ request: { board: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0] }, length: 72 }];
const KORF_2 = [{ request: { board: [13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6], goal: 'blank-first' }, length: 55 }];
const WEIGHT_STUDY = [{ request: { board: [11, 9, 4, 15, 1, 3, 0, 12, 7, 5, 8, 6, 13, 2, 10, 14] } }];

export async function peers({ visit }, { baselineMs }) {
  const row = table('Beside the peers', [...COLUMNS, 'peer', 'ratio']);
  const drift = baselineMs / PEERS_BASELINE_MS;
  const report = (name, summary, peerMs) => row(name, ...cells(summary), time(peerMs * drift), ratio((peerMs * drift) / summary.ms));
  const prepared = async (page, target) => {
    const { ms, bytes } = await prepare(page, target);
    row(`prepare ${target.rows}×${target.rows} (${Math.round(bytes / 1e6)} MB)`, time(ms));
  };
  const korf = publicBoards('korf100.txt', 'blank-first');
  const hardest = publicBoards('hard80.txt');
  const large = publicBoards('korf50_24puzzle.txt', 'blank-first');

  await visit('', async (page) => {
    if (!korf) return;
    const summary = await solveBoards(page, korf);
    summary.ms += await page.evaluate(() => window.startMs);
    report('Korf’s 100, one by one, from an empty cache', summary, 9300);
  });
  await visit('', async (page) => {
    await prepared(page, { rows: 4 });
    if (korf) report('Korf’s 100, solveAll', await solveBoards(page, korf, { together: true }), 350);
    if (hardest) report('The 17 boards of 80 moves', await solveBoards(page, hardest), 21_000);
    report('The transposed board', await solveBoards(page, TRANSPOSED), 10_500);
  });
  await visit('', async (page) => {
    if (!large) return;
    await prepared(page, { rows: 5 });
    const three = [38, 40, 25].map((number) => large[number - 1]);
    report('24-puzzles 38, 40 and 25', await solveBoards(page, three, { timeLimit: Infinity }), 64_000);
  });
  await visit('', async (page) => {
    const rules = { algorithm: 'astar', countBlank: true, goalTest: 'generate', alpha: 1 };
    report('The weight study at alpha 1, first call', await solveBoards(page, WEIGHT_STUDY, rules), 1300);
    report('The weight study at alpha 1, again', await solveBoards(page, WEIGHT_STUDY, rules), 1300);
    const korfRules = { algorithm: 'idastar', order: 'ULRD' };
    report('Textbook IDA*, Korf’s board 2', await solveBoards(page, KORF_2, korfRules), PEERS_BASELINE_MS);
  });
}

/** Lengths within a time limit. With all 50 boards of each file this takes over ten minutes. */
export async function lengths({ visit }, { count }) {
  const row = table('Lengths within a time limit, from an empty cache', [...COLUMNS, 'reference', 'excess']);
  for (const [name, goal, timeLimit, isOptimum] of [
    ['korf50_24puzzle.txt', 'blank-first', 2000, true],
    ['deepcubea_48.txt', 'blank-last', 10_000, false],
  ]) {
    const boards = publicBoards(name, goal)?.slice(0, count);
    if (!boards) continue;
    const reference = boards.reduce((sum, { length }) => sum + length, 0) / boards.length;
    const unchecked = boards.map(({ request }) => ({ request }));
    const summary = await visit('', (page) => solveBoards(page, isOptimum ? boards : unchecked, { timeLimit }));
    const excess = `${(100 * (summary.meanLength / reference - 1)).toFixed(1)}%`;
    row(`${name}, ${boards.length} boards, ${time(timeLimit)} each`, ...cells(summary), reference.toFixed(2), excess);
  }
}
