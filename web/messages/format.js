/** Numbers, lists and units as sentences write them. */
import { LANGUAGE_TAGS } from './catalog.js';

/** @import { Language } from './catalog.js' */

// Both languages group digits alike. The formatter is kept, as tables call it for every cell.
const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

/**
 * "46,142", rounded to at most `decimals` places.
 * @param {number} value
 */
export const number = (value, decimals = 3) => grouped.format(Number(value.toFixed(decimals)));

/**
 * "15.3M" or "1530万".
 * @param {number} value
 * @param {Language} language
 */
export const compact = (value, language) =>
  value.toLocaleString(LANGUAGE_TAGS[language], { notation: 'compact', maximumSignificantDigits: 3 });

/**
 * "1 move" or "5 moves", for English sentences.
 * @param {number} value
 * @param {string} singular
 */
export const count = (value, singular, plural = `${singular}s`) =>
  `${number(value)} ${value === 1 ? singular : plural}`;

/**
 * "1, 2 and 3" or "1、2和3". Pass 'disjunction' for "or".
 * @param {Iterable<string | number>} items
 * @param {Language} language
 * @param {Intl.ListFormatType} [type]
 */
export const list = (items, language, type = 'conjunction') =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : LANGUAGE_TAGS[language], { type }).format(
    Array.from(items, String),
  );

/**
 * "3×4": rows, then columns.
 * @param {{ rows: number, cols: number }} shape
 */
export const size = ({ rows, cols }) => `${rows}×${cols}`;

const TIME_UNITS = [
  { ms: 86_400_000, en: 'days', zh: '天' },
  { ms: 3_600_000, en: 'h', zh: '小时' },
  { ms: 60_000, en: 'min', zh: '分钟' },
  { ms: 500, per: 1000, en: 's', zh: '秒' },
];

/**
 * "12 ms", "1.4 s" or "3 min".
 * @param {number} ms
 * @param {Language} language
 */
export function duration(ms, language) {
  const unit = TIME_UNITS.find((each) => ms >= 2 * each.ms) ?? { ms: 1, en: 'ms', zh: '毫秒' };
  const value = ms / (unit.per ?? unit.ms);
  return `${number(value, value < 10 ? 1 : 0)} ${unit[language]}`;
}

/**
 * "320 kB" or "35 MB".
 * @param {number} value
 */
export function bytes(value) {
  if (value < 1e6) return `${number(Math.ceil(value / 1e3))} kB`;
  return `${number(value / 1e6, value < 1e7 ? 1 : 0)} MB`;
}
