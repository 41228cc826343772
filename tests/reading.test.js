// parse, and boards given as text, through the public API.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { needsShared, sharedPath, startSite } from './support/index.js';

const site = await startSite();
const cases = JSON.parse(readFileSync(new URL('../core/notation/testdata/cases.json', import.meta.url)));

/** What each faulty case's message must say. */
const CAUSES = {
  'err-repeated-tiles': /Tiles 1, 2 and 3 are repeated; 4 to 8 are missing/,
  'err-stray-letter-in-size': /Line 1: "I3" is not a size or a tile/,
  'err-blank-position-lost': /Row 2 has 2 cells and the blank could be in any of 3 places; write it as 0/,
  'err-newlines-lost': /1213 is too large for a tile; 12 and 13 are missing.*line break/,
  'err-flat-non-square': /6 tiles could be 2×3 or 3×2\. Give the size/,
  'err-goal-size': /The goal is 3×3 but the board is 2×3/,
  'err-empty': /No board found/,
};

/** Opens a page that has `solver`, and `attempt`, which turns a rejection into a value. */
async function openApi(t) {
  const page = await site.openHtml(t, '');
  await page.evaluate(async () => {
    window.solver = await (await import('./slidelab.js')).createSolver();
    window.attempt = (promise) => promise.catch(({ code, message }) => ({ code, message }));
  });
  return page;
}

const parse = (page, ...args) => page.evaluate((args) => window.attempt(window.solver.parse(...args)), args);
const solve = (page, request) => page.evaluate((request) => window.attempt(window.solver.solve(request)), request);
const answerOf = ({ status, length, optimal }) => (status === 'solved' && optimal ? length : status);

test('every case reads right and gives its answer, or names its fault', async (t) => {
  const page = await openApi(t);
  for (const { name, text, board, goalInText, chosenGoal, moreBoards = [], optimal, error } of cases) {
    const reading = await parse(page, text);
    if (error) {
      assert.match(reading.message, CAUSES[name], name);
      continue;
    }
    const first = goalInText ? { board, goal: goalInText } : { board };
    assert.deepEqual(reading.puzzles, [first, ...moreBoards.map((more) => ({ board: more }))], name);
    // The one board of 72 moves needs the largest tables, and is timed by the benchmark.
    if (optimal > 60) continue;
    const result = await solve(page, { board: moreBoards.length ? board : text, goal: chosenGoal });
    assert.equal(answerOf(result), optimal, name);
  }
});

test('every course file reads, and those of up to 16 cells give their answers', needsShared, async (t) => {
  const page = await openApi(t);
  const lines = readFileSync(sharedPath('inputs', 'EXPECTED.tsv'), 'utf8').trim().split('\n').slice(1);
  for (const [file, side, goal, claimed, verified] of lines.map((line) => line.split('\t'))) {
    const text = readFileSync(sharedPath('inputs', file), 'utf8');
    const { puzzles } = await parse(page, text);
    assert.deepEqual(puzzles.map(({ board }) => board.length), [Number(side)], file);
    if (side > 4 || claimed >= 78) continue;
    const result = await solve(page, { board: text, goal: goal === 'snail' ? 'spiral' : goal });
    assert.equal(String(answerOf(result)), verified, file);
  }
});

test('a bad board is reported in its place, and the rest are read', async (t) => {
  const { puzzles, lines, errors, notices } = await parse(await openApi(t), '283164705\n283164706\n123804765');
  assert.equal(puzzles.length, 2);
  assert.deepEqual(lines, [1, 3]);
  assert.deepEqual(errors.map(({ line, before, message }) => [line, before, message]), [
    [2, 1, 'Line 2: Tile 6 is repeated; 5 is missing.'],
  ]);
  assert.match(notices[0].message, /^1 board could not be read\. Line 2/);
});

test('cols settles the size of a list, and a request takes its goal as text', async (t) => {
  const page = await openApi(t);
  assert.deepEqual((await parse(page, '4 1 2 5 0 3', { cols: 3 })).puzzles, [{ board: [[4, 1, 2], [5, 0, 3]] }]);
  assert.equal((await solve(page, { board: '4 1 2 5 0 3', cols: 3 })).length, 5);
  assert.equal((await solve(page, { board: '283164705', goal: '1 2 3\n8 _ 4\n7 6 5' })).moves, 'UULDR');
  assert.match((await solve(page, { board: '283164705 123804765' })).message, /One board is needed, but the text holds 2/);
  assert.match((await parse(page, 42)).message, /text must be a string/);
  assert.match((await parse(page, '1 0', { cols: -1 })).message, /cols must be from 1 to 32/);
});

test('100,000 boards are read, and more, or more than 20 MB, are refused', async (t) => {
  const page = await openApi(t);
  const outcomes = await page.evaluate(async () => {
    const { solver, attempt } = window;
    const { puzzles } = await solver.parse(`${'283164705\n'.repeat(99_999)}1 2/3 0`);
    const tooMany = await attempt(solver.parse('1 2 3 0\n'.repeat(100_001)));
    const tooLong = await attempt(solver.parse(' '.repeat(20 * 2 ** 20 + 1)));
    return [puzzles.length, puzzles.at(-1).board, tooMany.code, tooLong.code];
  });
  assert.deepEqual(outcomes, [100_000, [[1, 2], [3, 0]], 'read-too-many', 'read-too-long']);
});
