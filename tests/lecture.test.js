// The sample lecture: its figures work, and give the numbers that its text quotes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, statusSays } from './flows.js';
import { assertAccessible, startSite } from './support/index.js';

const site = await startSite();

/** Brings each figure into sight, and waits until it is drawn. */
async function readThrough(page) {
  for (const figure of await page.locator('sliding-puzzle').all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.getByRole('button').first().waitFor();
  }
  assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
}

test('the figures give the numbers in their captions', async (t) => {
  const page = await site.open(t, 'lecture.html');
  await readThrough(page);
  await assertAccessible(page);

  const [bfs, dfs, astar] = await page.evaluate(async () => {
    const solver = await (await import('./slidelab.js')).createSolver();
    const requests = [...document.querySelectorAll('[view=trace]')].map(({ board, goal, settings }) => {
      const { algorithm, heuristic, order, duplicates, 'depth-limit': limit } = settings;
      return { board, goal, algorithm, heuristic, order, duplicates, depthLimit: limit && Number(limit) };
    });
    return (await solver.solveAll(requests)).map((result) => result.stats);
  });
  await page.getByText(`The goal is node ${bfs.selected} to be selected`).waitFor();
  await page.getByText(`the goal is node ${dfs.selected}. OPEN never holds more than ${dfs.maxOpen} nodes`).waitFor();
  await page.getByText(`A* expands ${astar.expanded} nodes`).waitFor();

  const fifteen = page.locator('sliding-puzzle[view=solve]');
  await button(fifteen, 'Solve').click();
  await statusSays(fifteen, '41 moves');
});

test('it follows the browser into Chinese, fits a phone, and can be switched', async (t) => {
  const page = await site.open(t, 'lecture.html', { locale: 'zh-CN', viewport: { width: 360, height: 640 } });
  await readThrough(page);
  assert.equal(await page.title(), '盲目搜索与启发式搜索');
  assert.doesNotMatch(await page.locator('main').innerText(), /\bthe\b/);
  await button(page.locator('sliding-puzzle[view=solve]'), '求解').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.getByRole('link', { name: 'English' }).click();
  await page.getByRole('heading', { name: 'Searching blind' }).waitFor();
  assert.doesNotMatch(await page.locator('main').innerText(), /\p{Script=Han}/u);
});
