// Prints rows as they are measured, as a Markdown table.

export const time = (ms) => (ms >= 1000 ? `${(ms / 1000).toPrecision(3)} s` : `${Number(ms.toPrecision(3))} ms`);
export const count = (value) => value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
export const ratio = (value) => `${Number(value.toPrecision(2))}×`;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints the heading, and returns a function that prints a row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${columns.map((_, i) => cells[i] ?? '').join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}
