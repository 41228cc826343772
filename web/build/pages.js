// The HTML pages, which in web/ name their script and stylesheet by source file.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { webDir } from './bundle.js';

export const APP_SCRIPT = /<script type="module" src="[^"]+"><\/script>/;
export const STYLESHEET = /<link rel="stylesheet" href="[^"]+">/;

export async function readPage(path) {
  const html = await readFile(join(webDir, path), 'utf8');
  for (const tag of [APP_SCRIPT, STYLESHEET]) {
    if (!tag.test(html)) throw new Error(`web/${path} has no tag of the form ${tag}`);
  }
  return html;
}

/** Points a page at its built script and stylesheet. Any further `tags` follow the script. */
export function linkPage(html, { script, stylesheet, tags }) {
  return html
    .replace(APP_SCRIPT, [`<script type="module" src="${script}"></script>`, ...tags].join('\n'))
    .replace(STYLESHEET, `<link rel="stylesheet" href="${stylesheet}">`);
}
