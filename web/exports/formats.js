// What an export menu offers. A view describes its figures and tables with these; the code that
// writes a format is loaded when someone asks for it.

/** @import { Drawing } from './drawing.js' */
/** @import { Table } from './table.js' */

/**
 * @typedef {object} Format
 * @property {string} label such as 'SVG'
 * @property {string} extension
 * @property {() => string | Blob | Promise<string | Blob>} make may throw an error with a `code` and `params`
 * @property {boolean} [copyable] it is text that people paste into a document
 *
 * @typedef {object} Exportable
 * @property {string} label what it is, in the user's language
 * @property {string} name of its files, without the extension
 * @property {Format[]} formats
 */

const writers = () => import('./writers.js');

/**
 * A figure, as SVG, PNG and TikZ.
 * @param {string} label
 * @param {string} name
 * @param {() => Drawing | Promise<Drawing>} draw
 * @returns {Exportable}
 */
export function figureExport(label, name, draw) {
  return {
    label,
    name,
    formats: [
      { label: 'SVG', extension: 'svg', make: async () => (await writers()).toSvg(await draw()) },
      { label: 'PNG', extension: 'png', make: async () => (await writers()).toPng(await draw()) },
      { label: 'TikZ', extension: 'tex', make: async () => (await writers()).toTikz(await draw()), copyable: true },
    ],
  };
}

/**
 * A table, as CSV, Markdown and LaTeX.
 * @param {string} label
 * @param {string} name
 * @param {() => Table | Promise<Table>} tabulate
 * @returns {Exportable}
 */
export function tableExport(label, name, tabulate) {
  /** @type {(writer: 'toCsv' | 'toMarkdown' | 'toLatex') => Format['make']} */
  const by = (writer) => async () => (await writers())[writer](await tabulate());
  return {
    label,
    name,
    formats: [
      { label: 'CSV', extension: 'csv', make: by('toCsv') },
      { label: 'Markdown', extension: 'md', make: by('toMarkdown'), copyable: true },
      { label: 'LaTeX', extension: 'tex', make: by('toLatex'), copyable: true },
    ],
  };
}
