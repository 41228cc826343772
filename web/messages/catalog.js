/**
 * Sentences live in catalogs, one file an area, and load with the code that says them:
 *
 *     export default defineCatalog({
 *       en: { solve: 'Solve', moves: ({ length }) => count(length, 'move') },
 *       zh: { solve: '求解', moves: ({ length }) => `${number(length)} 步` },
 *     });
 *
 * A component names its catalog in `static messages`, and calls `this.t('moves', { length })`.
 */

/** @typedef {'en' | 'zh'} Language */
/** @typedef {Record<string, any>} Params */
/** @typedef {string | ((params: Params) => string)} Sentence */
/**
 * @template {string} [Code=string]
 * @typedef {Record<Language, Record<Code, Sentence>>} Catalog
 */

/** The tag of each language, for `lang` attributes and Intl. */
export const LANGUAGE_TAGS = { en: 'en', zh: 'zh-Hans' };

/**
 * Has the type checker hold the Chinese to the same codes as the English.
 * @template {string} Code
 * @param {{ en: Record<Code, Sentence>, zh: Record<NoInfer<Code>, Sentence> }} catalog
 * @returns {Catalog<Code>}
 */
export const defineCatalog = (catalog) => catalog;

/**
 * Returns the sentence for a code from the first catalog that has it, or else the code itself.
 * @param {Catalog | Catalog[]} catalogs
 * @param {Language} language
 * @param {string} code
 * @param {Params} [params]
 */
export function translate(catalogs, language, code, params = {}) {
  const catalog = [catalogs].flat().find((each) => Object.hasOwn(each[language], code));
  const sentence = catalog?.[language][code] ?? code;
  return typeof sentence === 'string' ? sentence : sentence(params);
}

/**
 * Returns the first language we speak among tags such as "zh-CN", in order of preference.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const spoken = tags.find((tag) => /^(en|zh)\b/i.test(tag));
  return spoken?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
