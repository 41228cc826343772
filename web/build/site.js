// The hosted site. Only the pages and slidelab.js have fixed names. All that they load is named
// by its content, so files of two builds can never be taken for each other.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { builtModule, bundle, webDir } from './bundle.js';

const present = (file) => existsSync(join(webDir, file));

/** Returns the site's files, as a map from path to content. */
export async function buildSite({ wasm, workerSource }) {
  const wasmName = `slidelab-${createHash('sha256').update(wasm).digest('hex').slice(0, 8)}.wasm`;
  const { outputFiles, metafile } = await bundle({
    entryPoints: ['slidelab.js', 'app.js', 'style.css'].filter(present),
    format: 'esm',
    splitting: true,
    outdir: 'assets',
    entryNames: '[name]-[hash]',
    metafile: true,
    plugins: [
      builtModule({
        workerSource: JSON.stringify(workerSource),
        // Other bundlers know this form, and copy the file along.
        wasmUrl: `new URL('./${wasmName}', import.meta.url)`,
      }),
    ],
  });

  const files = new Map(outputFiles.map((file) => [`assets/${basename(file.path)}`, file.contents]));
  files.set(`assets/${wasmName}`, wasm);
  if (present('slidelab.js')) files.set('slidelab.js', publicModule(metafile));
  if (present('index.html')) {
    files.set('index.html', linkPage(await readFile(join(webDir, 'index.html'), 'utf8'), metafile));
  }
  return files;
}

/** The output made from an entry, then every chunk that it imports at once. */
function outputsOf(entry, { outputs }) {
  const paths = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === entry));
  for (const path of paths) {
    for (const imported of outputs[path].imports) {
      if (imported.kind === 'import-statement') paths.add(imported.path);
    }
  }
  return [...paths];
}

/** Names every chunk, so that the browser fetches them side by side. */
function publicModule(metafile) {
  const [main, ...chunks] = outputsOf('slidelab.js', metafile);
  return [`export * from './${main}';`, ...chunks.map((chunk) => `import './${chunk}';`), ''].join('\n');
}

/** Points a page at the hashed forms of its script and stylesheet. */
function linkPage(html, metafile) {
  const [script, ...chunks] = outputsOf('app.js', metafile);
  const [stylesheet] = outputsOf('style.css', metafile);
  const preloads = chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">\n`);
  return html
    .replace(/"(\.\/)?app\.js"/, `"${script}"`)
    .replace(/"(\.\/)?style\.css"/, `"${stylesheet}"`)
    .replace('</head>', `${preloads.join('')}</head>`);
}
