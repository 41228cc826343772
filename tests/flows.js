// The page's main flows, for any browser. Each takes `open(fragment)`, which gives a Playwright page.

import assert from 'node:assert/strict';

export const LECTURE = 'board=2,8,3/1,6,4/7,0,5&goal=spiral';
export const LOYD = 'board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0';
/** Manhattan distance alone would need days for this board, so the search is always there to be cancelled. */
export const ENDLESS = 'board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&algorithm=idastar';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tile = (scope, number) => scope.getByRole('button', { name: `Tile ${number},` });
export const statusSays = (scope, text) => scope.getByRole('status').filter({ hasText: text }).waitFor();

/** Waits until the large board of a solution shows these tiles. */
export const boardShows = (scope, tiles) => scope.getByRole('img', { name: `Board ${tiles}`, exact: true }).waitFor();

/** Waits until the address holds a setting. */
export const linkHas = (page, key, value) =>
  page.waitForFunction(([k, v]) => new URLSearchParams(location.hash.slice(1)).get(k) === v, [key, value]);

export const FLOWS = {
  async 'plays by click and by key, a row at a time, and undoes'(open) {
    const page = await open('#board=1,2,3/4,5,6/0,7,8&view=play');
    await tile(page, 4).click();
    await statusSays(page, /^\s*1 move\s*$/);
    await page.keyboard.press('ArrowUp');
    await statusSays(page, '2 moves');
    await tile(page, 8).click();
    await statusSays(page, 'Solved in 4 moves');
    await button(page, 'Undo').click();
    await statusSays(page, /^\s*2 moves/);
    await linkHas(page, 'moves', 'UD');
  },

  async 'edits the start and the goal'(open) {
    const page = await open('#board=1,2,3/4,5,6/7,8,0&view=solve');
    await button(page, 'Edit').click();
    const start = page.getByRole('group', { name: 'Start' });
    await tile(start, 7).click();
    await tile(start, 8).click();
    await page.getByText('Not solvable').waitFor();
    await page.locator('slidelab-editor').getByRole('combobox', { name: 'Goal' }).selectOption('spiral');
    await page.getByText('Solvable', { exact: true }).waitFor();
    await button(page, 'Apply').click();
    await linkHas(page, 'board', '1,2,3/4,5,6/8,7,0');
    await linkHas(page, 'goal', 'spiral');
  },

  async 'solves, and plays the solution to the goal'(open) {
    const page = await open(`#${LECTURE}&view=solve`);
    await button(page, 'Solve').click();
    await statusSays(page, /5 moves\s+proven shortest/);
    await boardShows(page, '1 2 3 / 8 0 4 / 7 6 5');
    await button(page, 'First step').click();
    await button(page, 'Next step').click();
    await boardShows(page, '2 8 3 / 1 0 4 / 7 6 5');
  },

  async 'cancels a search, and solves again'(open) {
    const page = await open(`#${ENDLESS}&view=solve`);
    await button(page, 'Solve').click();
    await page.getByText('Nodes a second').waitFor();
    await button(page, 'Cancel').click();
    await statusSays(page, 'Cancelled');
    await page.evaluate((fragment) => (location.hash = fragment), `${LECTURE}&view=solve`);
    await button(page, 'Solve').click();
    await statusSays(page, '5 moves');
  },

  async 'explains an unsolvable board, and mends it only when asked'(open) {
    const page = await open(`#${LOYD}&view=solve`);
    await statusSays(page, 'No solution');
    await page.getByText(/1 pair of tiles is out of the goal’s order/).waitFor();
    await button(page, 'Use the goal “Blank first”').waitFor();
    assert.equal(await page.getByRole('combobox', { name: 'Goal' }).inputValue(), 'blank-last');
    await button(page, 'Swap tiles 15 and 14').click();
    await statusSays(page, 'Already solved');
  },

  async 'names what is wrong with a bad board, and keeps its text to mend'(open) {
    const page = await open('#board=1,2,3/4,5,5/7,8,0&goal=blank-first&view=solve');
    assert.match(await page.getByRole('alert').textContent(), /5 is repeated; 6 is missing/);
    await button(page, 'Edit').click();
    await page.getByRole('dialog').waitFor();
    await page.locator('slidelab-editor').getByRole('alert').waitFor();
    assert.equal(await page.getByRole('textbox').inputValue(), '1,2,3/4,5,5/7,8,0');
    await page.getByRole('textbox').fill('1,2,3/4,5,6/7,8,0');
    await button(page, 'Apply').click();
    await button(page, 'Solve').click();
    await statusSays(page, '22 moves');
  },
};
