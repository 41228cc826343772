// The batch view: many boards, its table and files, and problem sets.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { assertAccessible, startSite } from './support/index.js';

const site = await startSite();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page) => page.getByRole('textbox', { name: 'Paste boards, or drop files' });
const status = (page, text) => page.getByRole('status').getByText(text).waitFor();
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const MIXED = `1 2 3/4 0 6/7 5 8
1 1 3/4 5 6/7 8 0
start: 283164705 goal: 123804765
1 2 3/4 5 6/8 7 0
[[1,0,2,3]]
0 1 3/4 2 5/7 8 6`;

async function openFiles(page, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open files…').click()]);
  await chooser.setFiles(files);
}

/** The text of one column, top to bottom. An error's cell spans several, so it is left out. */
async function column(page, index) {
  const rows = await page.getByRole('row').filter({ hasNotText: 'Error' }).all();
  return Promise.all(rows.slice(1).map(async (row) => (await row.getByRole('cell').nth(index).innerText()).trim()));
}

async function download(page, group, format) {
  await button(page, 'Export').click();
  const choice = page.getByRole('group', { name: group }).getByRole('button', { name: format, exact: true });
  const [saved] = await Promise.all([page.waitForEvent('download'), choice.click()]);
  await page.keyboard.press('Escape');
  return readFile(await saved.path(), 'utf8');
}

async function solveMixed(t) {
  const page = await site.open(t, '#view=batch');
  await field(page).fill(MIXED);
  await button(page, 'Solve all').click();
  await status(page, '4 of 6 boards solved');
  return page;
}

test('a bad board does not stop the rest; rows sort, and open in other views', async (t) => {
  const page = await solveMixed(t);
  await page.getByRole('cell', { name: 'Error Line 2: Tile 1 is repeated; 2 is missing.' }).waitFor();
  assert.deepEqual(await column(page, 2), ['Shortest', 'Shortest', 'Unsolvable', 'Shortest', 'Shortest']);
  await assertAccessible(page);

  await button(page, 'Length').click();
  assert.deepEqual(await column(page, 3), ['2', '2', '4', '5', '']);
  await button(page, 'Length').click();
  assert.deepEqual(await column(page, 3), ['5', '4', '2', '2', '']);

  await button(page, 'Open board 3').click();
  await page.waitForURL(/board=2,8,3\/1,6,4\/7,0,5&goal=1,2,3\/8,0,4\/7,6,5&view=solve/);
  await page.goBack();
  await status(page, '4 of 6 boards solved');
});

test('CSV and JSON read back with their goals, and no cell is a formula', async (t) => {
  const page = await site.open(t, '#view=batch&toward=blank-first');
  await openFiles(page, file('=1+1, goal 123456780.txt', MIXED), file('empty.txt', ''));
  await page.getByText('5 boards read; 2 could not be.').waitFor();
  await button(page, 'Solve all').click();
  await status(page, /of 7 boards solved/);
  const lengths = await column(page, 3);
  const [csv, json] = [await download(page, 'Results', 'CSV'), await download(page, 'Results', 'JSON')];
  assert.match(csv, /,"'=1\+1, goal 123456780\.txt",/);
  assert.deepEqual(JSON.parse(json)[2].moves, 'UULDR');

  await page.getByRole('combobox', { name: /^Goal/ }).selectOption('spiral');
  for (const text of [csv, json]) {
    await openFiles(page, file('results', text));
    await page.getByText('5 boards read.').waitFor();
    await button(page, 'Solve all').click();
    await status(page, /of 5 boards solved/);
    assert.deepEqual(await column(page, 3), lengths);
    await field(page).fill('1 0');
    await button(page, 'Solve all').click();
    await status(page, /of 1 board solved/);
  }
});

test('finished rows survive a cancel', async (t) => {
  const page = await site.open(t, '#view=batch&algorithm=ids');
  await field(page).fill('1 2 3/4 5 6/7 0 8\n1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0');
  await button(page, 'Solve all').click();
  await page.getByRole('cell', { name: 'Shortest' }).waitFor();
  await button(page, 'Cancel').click();
  await status(page, 'Cancelled after 1 of 2 boards');
  assert.deepEqual(await column(page, 2), ['Shortest', 'Waiting']);
  await button(page, 'Solve the rest').click();
  await status(page, 'Solving 2 boards…');
});

test('a problem set is distinct, at its distance, and the same for a seed', async (t) => {
  const page = await site.open(t, '#view=batch&source=set&count=8&distance=9&seed=7&toward=spiral');
  await button(page, 'Make the set').click();
  await status(page, '8 of 8 boards solved');
  await assertAccessible(page);
  const key = JSON.parse(await download(page, 'Answer key', 'JSON'));
  assert.equal(new Set(key.map(({ board }) => String(board))).size, 8);
  assert.ok(key.every(({ goal, moves, optimal }) => goal === 'spiral' && moves.length === 9 && optimal));

  await page.reload();
  await button(page, 'Make the set').click();
  await status(page, '8 of 8 boards solved');
  const problems = JSON.parse(await download(page, 'Problems', 'JSON'));
  assert.deepEqual(problems, key.map(({ number, board, goal }) => ({ number, board, goal })));

  await page.getByRole('spinbutton', { name: 'Distance' }).fill('1');
  await button(page, 'Make the set').click();
  await page.getByRole('alert').getByText('8 different boards cannot be had').waitFor();
});

test('10,000 boards fill a table that draws only the rows in sight', async (t) => {
  const page = await site.open(t, '#view=batch');
  await openFiles(page, file('many.txt', `${'1 2 3 4 0 6 7 5 8\n'.repeat(9_999)}8 6 7 2 5 4 3 0 1\n`));
  await page.getByText('10,000 boards read.').waitFor();
  await button(page, 'Solve all').click();
  await status(page, '10,000 of 10,000 boards solved');
  await button(page, 'Length').click();
  await button(page, 'Length').click();
  await page.getByRole('row').nth(1).getByRole('cell', { name: '31', exact: true }).waitFor();
  assert.ok((await page.getByRole('row').count()) < 100);
  await assertAccessible(page);
});

test('a long paste joins what was typed, and too large a file is refused', async (t) => {
  const page = await site.open(t, '#view=batch', { permissions: ['clipboard-read', 'clipboard-write'] });
  await field(page).fill('1 2/0 3\n');
  await page.evaluate(() => navigator.clipboard.writeText('123406758\n'.repeat(5000)));
  await field(page).press('ControlOrMeta+V');
  await page.getByText('5,001 boards read.').waitFor();

  await openFiles(page, file('huge.txt', ' '.repeat(21 * 2 ** 20)));
  await page.getByRole('alert').getByText('longer than the limit of 20 MB').waitFor();
  await page.getByText('5,001 boards read.').waitFor();
});
