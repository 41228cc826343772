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

/** Points a page at built files. The `chunks` are fetched beside the script instead of after it. */
export function linkPage(html, { script, chunks, stylesheet, fallback }) {
  const tags = [
    `<script type="module" src="${script}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">`),
    ...(fallback ? [`<script defer src="${fallback}"></script>`] : []),
  ];
  return html.replace(APP_SCRIPT, tags.join('\n')).replace(STYLESHEET, `<link rel="stylesheet" href="${stylesheet}">`);
}
