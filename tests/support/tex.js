import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryDirectory } from './programs.js';

/**
 * Compiles an export inside an article, with just the packages that its first line asks for.
 * Resolves with the path of the PDF and TeX's warnings of what runs off the page; rejects on any TeX error.
 */
export async function compileTex(t, tex) {
  const cwd = await temporaryDirectory(t);
  const packages = tex.match(/^% Needs (.*)\.$/m)[1];
  const document = `\\documentclass{article}\n${packages}\n\\begin{document}\n\\noindent\n${tex}\\end{document}\n`;
  await writeFile(join(cwd, 'export.tex'), document);
  await promisify(execFile)('pdflatex', ['-halt-on-error', '-no-shell-escape', '-interaction=nonstopmode', 'export'], {
    cwd,
  }).catch((error) => {
    throw new Error(error.stdout.slice(-1500));
  });
  const log = await readFile(join(cwd, 'export.log'), 'utf8');
  return { pdf: join(cwd, 'export.pdf'), overflows: log.match(/^Overfull.*/gm) ?? [] };
}
