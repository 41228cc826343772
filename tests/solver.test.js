// The JavaScript API: answers, progress, cancelling and bad input.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { HARDEST, KORF_3, LECTURE, openSolver } from './solver-support.js';
import { needsShared, sharedPath, startSite } from './support/index.js';

const site = await startSite();

test('every form of board and goal gives the same answer', async (t) => {
  const page = await openSolver(site, t);
  const results = await page.evaluate(({ board }) => {
    const spiral = [[1, 2, 3], [8, 0, 4], [7, 6, 5]];
    return window.solver.solveAll([
      { board, goal: 'spiral' },
      { board: board.flat(), goal: spiral },
      { board: Uint8Array.from(board.flat()), cols: 3, goal: spiral.flat() },
      { board: '2 8 3/1 6 4/7 0 5', goal: '1 2 3\n8 0 4\n7 6 5' },
      { board, goal: 'ring' },
    ]);
  }, LECTURE);
  for (const { status, moves, length, optimal, lowerBound, goal } of results) {
    assert.deepEqual(
      { status, moves, length, optimal, lowerBound, goal },
      { status: 'solved', moves: 'UULDR', length: 5, optimal: true, lowerBound: 5, goal: [[1, 2, 3], [8, 0, 4], [7, 6, 5]] },
    );
  }
});

test('a batch keeps its order, and a bad board does not stop it', async (t) => {
  const page = await openSolver(site, t);
  const { outcomes, told } = await page.evaluate(async (hard) => {
    const told = [];
    const requests = [hard, { board: [1, 1, 2, 0] }, { board: [[2, 1], [3, 0]] }, null, { board: [[0, 1, 2]] }];
    const results = await window.solver.solveAll(requests, { onResult: (_, index) => told.push(index) });
    return { outcomes: results.map((result) => result.error?.code ?? result.length ?? result.status), told };
  }, KORF_3);
  assert.deepEqual(outcomes, [59, 'option-board', 'unsolvable', 'option-type', 2]);
  assert.deepEqual(told.sort(), [0, 1, 2, 3, 4]);
});

test('overlapping calls each get their own answer', async (t) => {
  const page = await openSolver(site, t);
  const distances = Array.from({ length: 30 }, (_, i) => 10 + i);
  const lengths = await page.evaluate((distances) => Promise.all(distances.map(async (distance) => {
    const board = await window.solver.scramble({ rows: 4, cols: 4, distance, seed: distance });
    const answer = window.solver.solve({ board });
    board.reverse(); // what was asked is fixed when it is asked
    return (await answer).length;
  })), distances);
  assert.deepEqual(lengths, distances);
});

test('progress has a solution and a bound, and an abort leaves the solver usable', async (t) => {
  const page = await openSolver(site, t);
  const { reports, reason, length } = await page.evaluate(async ([hardest, easy]) => {
    const [stop, reports] = [new AbortController(), []];
    const onProgress = (progress) => reports.push(progress) === 4 && stop.abort('enough');
    const reason = await window.solver.solve(hardest, { onProgress, signal: stop.signal }).catch((reason) => reason);
    return { reports, reason, length: (await window.solver.solve(easy)).length };
  }, [HARDEST, LECTURE]);
  assert.deepEqual([reason, length, reports.length], ['enough', 5, 4]);
  for (const { moves, length, lowerBound, optimal } of reports) {
    assert.ok(moves.length === length && length >= 80 && lowerBound < 80 && !optimal);
  }
});

test('a large board gets a solution that is not called optimal, and can be improved', async (t) => {
  const page = await openSolver(site, t);
  const [first, second] = await page.evaluate(async () => {
    const board = await window.solver.scramble({ rows: 7, cols: 9, goal: 'spiral', seed: 1 });
    const first = await window.solver.solve({ board, goal: 'spiral', timeLimit: 0 });
    return [first, await window.solver.solve({ board, goal: 'spiral', improve: first.moves })];
  });
  assert.deepEqual([first.status, first.optimal, first.reason.code], ['solved', false, 'time-limit']);
  assert.ok(second.length < first.length && second.lowerBound < second.length && !second.optimal);
});

test('every option is refused by name when its value is wrong', async (t) => {
  const page = await openSolver(site, t);
  const accepted = await page.evaluate(async ({ board }) => {
    const { createSolver } = await import('./slidelab.js');
    const { solver } = window;
    const astar = { board, algorithm: 'astar' };
    const rules = ['heuristic', 'countBlank', 'alpha', 'weight', 'order', 'tieBreak', 'duplicates', 'goalTest',
      'depthLimit', 'maxOpen', 'maxExpanded'];
    const calls = [
      [(bad) => solver.solve({ board, ...bad }), ['board', 'cols', 'goal', 'algorithm', 'timeLimit', 'improve', 'speed', ...rules]],
      [(bad) => solver.solve({ ...astar, ...bad }), rules],
      [(bad) => solver.trace({ ...astar, ...bad }), ['board', 'goal', ...rules]],
      [(bad) => solver.solve({ board }, bad), ['onProgress', 'signal', 'progress']],
      [(bad) => solver.solveAll([], bad), ['onResult', 'signal']],
      [(bad) => solver.scramble(bad), ['rows', 'cols', 'goal', 'seed', 'walk', 'distance', 'size']],
      [(bad) => solver.prepare({ rows: 2, ...bad }), ['rows', 'cols', 'goal']],
      [(bad) => solver.audit(bad), ['rows', 'cols', 'goal', 'heuristic', 'countBlank']],
      [(bad) => solver.parse('1 0', bad), ['cols', 'signal']],
      [(bad) => createSolver(bad), ['workers', 'threads']],
    ];
    const accepted = [];
    for (const [call, options] of calls) {
      for (const option of options) {
        for (const value of [NaN, -1, 1e300, 'wrong', {}, [[]], 3n, Symbol('s')]) {
          const error = await call({ [option]: value }).then(() => ({}), (error) => error);
          if (!error.code || !error.message.includes(option)) accepted.push(`${call} ${option} ${String(value)}: ${error.message}`);
        }
      }
    }
    return accepted;
  }, LECTURE);
  assert.deepEqual(accepted, []);
});

test('errors name their cause', async (t) => {
  const page = await openSolver(site, t);
  const messages = await page.evaluate(() => Promise.all([
    window.solver.solve({ board: [1, 1, 1, 2, 2, 2, 3, 3, 0] }),
    window.solver.solve({ board: [4, 1, 2, 5, 0, 3] }),
    window.solver.solve({ board: [[1, 2], [0]] }),
    window.solver.solve({ board: [[1, 2.5], [3, 0]] }),
    window.solver.solve({ board: [[1, 0]], goal: [[1], [0]] }),
    window.solver.scramble({ rows: 3, distance: 32 }),
  ].map((call) => call.catch((error) => error.message))));
  assert.deepEqual(messages, [
    'In board: Tiles 1, 2 and 3 are repeated; 4 to 8 are missing.',
    'In board: 6 numbers do not make a square. Give cols, or write the rows.',
    'In board: Row 2 does not have 2 cells, as the first row has.',
    'In board: 2.5 is not a tile. Tiles are whole numbers, with 0 for the blank.',
    'The goal is 2×1 but the board is 1×2.',
    'No 3×3 board is 32 moves from this goal. None is farther than 31.',
  ]);
});

test('Korf’s 100 all come out optimal, from an empty cache', needsShared, async (t) => {
  const lines = readFileSync(sharedPath('boards', 'korf100.txt'), 'utf8').trim().split('\n');
  const boards = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const page = await openSolver(site, t);
  const lengths = await page.evaluate(async (boards) => {
    const lengths = [];
    for (const board of boards) {
      const { length, optimal } = await window.solver.solve({ board: board.slice(0, 16), goal: 'blank-first' });
      lengths.push(optimal && length);
    }
    return lengths;
  }, boards);
  assert.deepEqual(lengths, boards.map((board) => board[16]));
});
