/**
 * Hands a file to the browser as a download.
 * @param {string} name
 * @param {Blob | string} content
 */
export function saveFile(name, content) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  // Some browsers read the blob only after the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
