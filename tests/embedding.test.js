// Slidelab inside other people's pages: across origins, in a sandbox, and under a content-security policy.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import {
  BLANK_PAGE, projectDir, serve, SOLVE_ELEMENT, SOLVE_LINK, solveLectureBoard, startSite,
} from './support/index.js';

// Course notes are on one origin. Slidelab is on two others, of which one sends a CORS header.
const notes = await startSite({ dir: import.meta.dirname });
const corsHost = await serve({ base: '/slidelab/', headers: { 'Access-Control-Allow-Origin': '*' } });
const plainHost = await serve();
after(() => [corsHost, plainHost].forEach((host) => host.close()));

const scriptTag = `<script type="module" src="${corsHost.url}slidelab.js"></script>`;
const sandbox = (address) => `<iframe sandbox="allow-scripts" width="720" height="480" src="${address}"></iframe>`;

// Playwright's way of blocking service workers itself throws in a sandbox.
const IN_SANDBOX = { serviceWorkers: 'allow' };

test('one script tag from another origin', async (t) => {
  await solveLectureBoard(await notes.openHtml(t, scriptTag + SOLVE_ELEMENT));
});

test('twenty elements download no wasm until one needs it, and then one', async (t) => {
  corsHost.requests.length = 0;
  const wasmRequests = () => corsHost.requests.filter((path) => path.endsWith('.wasm')).length;
  const page = await notes.openHtml(t, scriptTag + '<sliding-puzzle></sliding-puzzle>'.repeat(20));
  await page.locator('sliding-puzzle').last().getByRole('button', { name: 'Hint' }).waitFor();
  assert.equal(wasmRequests(), 0);

  await page.evaluate((html) => (document.body.innerHTML = html), SOLVE_ELEMENT.repeat(20));
  for (const index of [0, 10, 19]) await solveLectureBoard(page.locator('sliding-puzzle').nth(index));
  assert.equal(wasmRequests(), 1);
});

for (const [name, address, allowErrors] of [
  ['slidelab.html, with no CORS header', `${plainHost.url}slidelab.html`],
  ['index.html, with a CORS header', corsHost.url],
  ['index.html, with no CORS header', plainHost.url, /CORS|ERR_FAILED/],
]) {
  test(`a sandboxed frame of ${name}`, async (t) => {
    const page = await notes.openHtml(t, sandbox(address + SOLVE_LINK), { ...IN_SANDBOX, allowErrors });
    await solveLectureBoard(page.frameLocator('iframe'));
  });
}

test('the documented content-security policy is enough for every view', async (t) => {
  const doc = await readFile(join(projectDir, 'docs/embedding.md'), 'utf8');
  const directives = doc.match(/```csp\n([^`]+)```/)[1].replaceAll('https://example.org', new URL(corsHost.url).origin);
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; ${directives}">`;
  notes.host.pages['policy.html'] = BLANK_PAGE + policy + scriptTag + SOLVE_ELEMENT;
  const page = await notes.open(t, 'policy.html');
  await solveLectureBoard(page);
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    const view = page.locator(`slidelab-${(await tab.innerText()).toLowerCase()}-view`);
    await view.getByRole('button').first().waitFor();
  }
  assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
});
