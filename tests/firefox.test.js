// The main flows again, in Firefox, with the ways of hosting and exporting that lean most on the browser.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { button, FLOWS } from './flows.js';
import {
  distDir, launchFirefox, needsFirefox, SOLVE_ELEMENT, SOLVE_LINK, solveLectureBoard, startSite, temporaryDirectory,
} from './support/index.js';

const downloadsPath = await temporaryDirectory({ after });
const launch = () => launchFirefox({ downloadsPath });
const site = needsFirefox.skip ? undefined : await startSite({ launch, headers: { 'Access-Control-Allow-Origin': '*' } });

describe('Firefox', needsFirefox, () => {
  for (const [name, flow] of Object.entries(FLOWS)) test(name, (t) => flow((fragment) => site.open(t, fragment)));

  test('solves a 15-puzzle on pattern databases', async (t) => {
    const page = await site.open(t, '#board=11,9,4,15/1,3,0,12/7,5,8,6/13,2,10,14&view=solve');
    await button(page, 'Solve').click();
    await page.getByRole('status').filter({ hasText: /41 moves\s+proven shortest/ }).waitFor();
  });

  test('embeds the element from another origin', async (t) => {
    const script = `<script type="module" src="${site.url.replace('127.0.0.1', 'localhost')}slidelab.js"></script>`;
    await solveLectureBoard(await site.openHtml(t, script + SOLVE_ELEMENT));
  });

  test('works in a sandboxed frame', async (t) => {
    const frame = `<iframe sandbox="allow-scripts" width="720" height="640" src="slidelab.html${SOLVE_LINK}"></iframe>`;
    await solveLectureBoard((await site.openHtml(t, frame, { serviceWorkers: 'allow' })).frameLocator('iframe'));
  });

  test('works from file://', async (t) => {
    await solveLectureBoard(await site.open(t, pathToFileURL(join(distDir, 'slidelab.html')) + SOLVE_LINK));
  });

  test('exports pictures', { timeout: 60_000 }, async (t) => {
    const page = await site.open(t, SOLVE_LINK);
    await solveLectureBoard(page);
    await button(page, 'Export').click();
    for (const format of ['PNG', 'GIF']) {
      await button(page, format).last().click();
      // Over BiDi no event tells of a blob's download, so wait for a file that opens with the format's name.
      const path = join(downloadsPath, `solution.${format.toLowerCase()}`);
      const opening = async () => (await readFile(path, 'latin1').catch(() => '')).slice(0, 4);
      while (!(await opening()).includes(format)) await setTimeout(50, null, { signal: t.signal });
    }
  });
});
