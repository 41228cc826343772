// Turns the source of a user's heuristic back into a function. Only a disposable worker gets one.

/**
 * Replaces `args.heuristic`, if it is `{ source }`. Throws if the source is not a function.
 * @param {any} args
 */
export function compileHeuristic(args) {
  const source = args?.heuristic?.source;
  if (typeof source !== 'string') return;
  args.heuristic = evaluate(source.trim().replace(/;$/, ''));
  if (typeof args.heuristic !== 'function') throw new TypeError('not a function');
}

/** @param {string} source */
function evaluate(source) {
  try {
    return new Function(`return (${source}\n);`)();
  } catch (error) {
    // The source of a method, `heuristic(tiles) { … }`, is an expression only inside an object.
    if (!/^[\w$]+\s*\(/.test(source) || source.startsWith('function')) throw error;
    return Object.values(new Function(`return {${source}\n};`)())[0];
  }
}
