// What the tests of the laboratory's three views share.

import { readFile } from 'node:fs/promises';
import { button } from './flows.js';

/** The text of a table's body, row by row. */
export const rowsOf = (page, name) =>
  page.getByRole('table', { name }).locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));

export const alertSays = (page, text) => page.getByRole('alert').filter({ hasText: text }).waitFor();

/** Saves an item of the export menu, and returns the file's text. */
export async function exported(page, item, format) {
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await button(page.getByRole('group', { name: item, exact: true }), format).click();
  const text = await readFile(await (await download).path(), 'utf8');
  await page.keyboard.press('Escape');
  return text;
}
