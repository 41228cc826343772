/** Texts that the user typed, pasted or dropped. */
import { checkLength } from '../solver/reading.js';

/** @import { App } from '../element/app.js' */

/** @typedef {{ name: string, text: string }} Source The name is that of a file, or empty. */

/**
 * @param {File} file
 * @returns {Promise<Source>}
 */
function readFile(file) {
  return new Promise((resolve, reject) => {
    // Unlike Blob.text, this honours a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: String(reader.result) });
    reader.onerror = () => reject({ code: 'read-file', params: { name: file.name } });
    reader.readAsText(file);
  });
}

/** @param {File[]} files */
export function readFiles(files) {
  checkLength(files.reduce((sum, file) => sum + file.size, 0));
  return Promise.all(files.map(readFile));
}

/** @type {WeakMap<App, Source[]>} Texts of many boards, on their way from the editor to the batch view. */
export const handedOver = new WeakMap();
