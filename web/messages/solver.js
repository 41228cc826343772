import { defineCatalog } from './catalog.js';
import { count, duration, list, number, size } from './format.js';

/** A value as its author wrote it, kept short. @param {unknown} value */
function shown(value) {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'function';
  if (typeof value === 'object' && value !== null) return 'length' in value ? '[…]' : '{…}';
  return String(value);
}

/**
 * Sorted tiles as "1, 2 and 4 to 8".
 * @param {number[]} tiles
 * @param {import('./catalog.js').Language} language
 */
function tileRuns(tiles, language) {
  const MAX_RUNS = 8;
  /** @type {number[][]} */
  const runs = [];
  for (const tile of tiles) {
    if (runs.at(-1)?.at(-1) === tile - 1) runs.at(-1)?.push(tile);
    else runs.push([tile]);
  }
  const to = language === 'en' ? ' to ' : ' 至 ';
  const parts = runs.flatMap((run) => (run.length > 3 ? `${run[0]}${to}${run.at(-1)}` : run.map(String)));
  return parts.length > MAX_RUNS ? `${parts.slice(0, MAX_RUNS).join(', ')}…` : list(parts, language);
}

const are = (/** @type {number[]} */ tiles) => (tiles.length === 1 ? 'is' : 'are');
const parity = (/** @type {number} */ value) => (value % 2 === 0 ? 'even' : 'odd');
const parityZh = (/** @type {number} */ value) => (value % 2 === 0 ? '偶数' : '奇数');
const pairs = (/** @type {number} */ inversions) =>
  `Read row by row, ${count(inversions, 'pair')} of tiles ${inversions === 1 ? 'is' : 'are'} out of the goal’s order`;

/** @type {Record<string, { en: string, zh: string }>} */
const TYPES = {
  array: { en: 'an array', zh: '数组' },
  boolean: { en: 'true or false', zh: ' true 或 false' },
  data: { en: 'plain data', zh: '普通数据' },
  function: { en: 'a function', zh: '函数' },
  integer: { en: 'a whole number', zh: '整数' },
  number: { en: 'a number', zh: '数字' },
  object: { en: 'an object', zh: '对象' },
  signal: { en: 'an AbortSignal', zh: ' AbortSignal' },
  string: { en: 'a string', zh: '字符串' },
};

/** Boards, goals, options and workers. */
export default defineCatalog({
  en: {
    'option-unknown': ({ option }) => `There is no option named ${shown(option)}.`,
    'option-missing': ({ option }) => `${option} is missing.`,
    'option-type': ({ option, want, value }) => `${option} must be ${TYPES[want]?.en ?? want}, not ${shown(value)}.`,
    'option-range': ({ option, value, low, high }) =>
      `${option} must be from ${number(low)} to ${number(high)}, not ${shown(value)}.`,
    'option-choice': ({ option, value, choices }) =>
      `${option} must be ${list(choices, 'en', 'disjunction')}, not ${shown(value)}.`,
    'option-conflict': ({ option, other }) => `Give ${option} or ${other}, not both.`,
    'option-board': ({ option, cause }) => `In ${option}: ${cause}`,
    'board-type': ({ value }) => `A board is an array of rows, a flat list or text, not ${shown(value)}.`,
    'board-size': ({ shape, limit }) => `A board has 1 to ${limit} rows and columns, but this one is ${size(shape)}.`,
    'board-cell-count': ({ shape, count: cells }) =>
      `A ${size(shape)} board has ${shape.rows * shape.cols} cells, but there are ${cells} numbers.`,
    'board-needs-cols': ({ count: cells }) => `${cells} numbers do not make a square. Give cols, or write the rows.`,
    'board-ragged': ({ row, cols }) => `Row ${row} does not have ${count(cols, 'cell')}, as the first row has.`,
    'board-not-a-tile': ({ value }) => `${shown(value)} is not a tile. Tiles are whole numbers, with 0 for the blank.`,
    'board-tiles': ({ shape, outside, repeated, missing }) =>
      [
        outside.length > 0 && `${tileRuns(outside, 'en')} cannot be on a ${size(shape)} board`,
        repeated.length > 0 &&
          `${repeated.length === 1 ? 'Tile' : 'Tiles'} ${tileRuns(repeated, 'en')} ${are(repeated)} repeated`,
        `${tileRuns(missing, 'en')}${String(missing) === '0' ? ' (the blank)' : ''} ${are(missing)} missing.`,
      ]
        .filter(Boolean)
        .join('; '),
    'move-letter': ({ letter }) => `${shown(letter)} is not one of the moves U, D, L and R.`,
    'goal-size': ({ goal, board }) => `The goal is ${size(goal)} but the board is ${size(board)}.`,
    'goal-ring-size': ({ board }) => `The ring goal is 3×3 but the board is ${size(board)}.`,
    'improve-wrong': 'The moves given as improve do not solve this board.',
    'parity-line': ({ solvable }) =>
      `In a single line no tile can pass another, and these are ${solvable ? '' : 'not '}in the goal’s order.`,
    'parity-odd-width': ({ inversions, solvable }) =>
      `${pairs(inversions)}: an ${parity(inversions)} number. On a board of odd width every move keeps it ` +
      `${parity(inversions)}, ${solvable ? 'so it can come down to 0' : 'so it can never come down to 0'}.`,
    'parity-even-width': ({ inversions, blankRows, solvable }) =>
      `${pairs(inversions)}, and the blank is ${count(blankRows, 'row')} from its place. The sum, ` +
      `${number(inversions + blankRows)}, is ${parity(inversions + blankRows)}. On a board of even width every move ` +
      `keeps it so, ${solvable ? 'and it can come down to 0' : 'and it can never come down to 0'}.`,
    'distance-too-far': ({ distance, shape, farthest }) =>
      `No ${size(shape)} board is ${count(distance, 'move')} from this goal. None is farther than ${number(farthest)}.`,
    'distance-unprovable': ({ distance, shape, limit }) =>
      `Proving that a ${size(shape)} board is ${number(distance)} moves away would take too long. ` +
      `Ask for at most ${limit}, or for a random walk.`,
    'scrambles-too-many': ({ count: wanted, available }) =>
      `${count(wanted, 'different board')} cannot be had: only ${number(available)} could be found.`,
    'time-limit': ({ ms }) => `The time limit of ${duration(ms, 'en')} came first.`,
    'heuristic-syntax': ({ detail }) => `The heuristic is not a JavaScript function: ${detail}`,
    'heuristic-blocked': 'This page’s content-security policy does not allow typed code. It would need “unsafe-eval”.',
    'heuristic-timeout': ({ seconds }) => `The heuristic did not return within ${seconds} s. Look for an endless loop.`,
    'wasm-load': ({ detail }) => `The solver could not be loaded (${detail}). Check the connection and try again.`,
    'worker-died': 'The solver’s worker stopped, perhaps for lack of memory. Try again: a new one will start.',
    'session-closed': 'This search is no longer in memory. Run it again.',
    closed: 'This solver has been closed.',
    internal: ({ detail }) => `Slidelab found a fault in its own work (${detail}), and gives no answer.`,
  },
  zh: {
    'option-unknown': ({ option }) => `没有名为 ${shown(option)} 的选项。`,
    'option-missing': ({ option }) => `缺少 ${option}。`,
    'option-type': ({ option, want, value }) => `${option} 必须是${TYPES[want]?.zh ?? want}，而不是 ${shown(value)}。`,
    'option-range': ({ option, value, low, high }) =>
      `${option} 必须在 ${number(low)} 到 ${number(high)} 之间，而不是 ${shown(value)}。`,
    'option-choice': ({ option, value, choices }) =>
      `${option} 必须是 ${list(choices, 'zh', 'disjunction')}，而不是 ${shown(value)}。`,
    'option-conflict': ({ option, other }) => `${option} 和 ${other} 只能给出一个。`,
    'option-board': ({ option, cause }) => `${option} 有误：${cause}`,
    'board-type': ({ value }) => `棋盘应是行的数组、一维列表或文本，而不是 ${shown(value)}。`,
    'board-size': ({ shape, limit }) => `棋盘的行数和列数须在 1 到 ${limit} 之间，而这个是 ${size(shape)}。`,
    'board-cell-count': ({ shape, count: cells }) =>
      `${size(shape)} 的棋盘有 ${shape.rows * shape.cols} 格，但这里有 ${cells} 个数。`,
    'board-needs-cols': ({ count: cells }) => `${cells} 个数排不成正方形。请给出 cols，或分行书写。`,
    'board-ragged': ({ row, cols }) => `第 ${row} 行不像第一行那样有 ${cols} 格。`,
    'board-not-a-tile': ({ value }) => `${shown(value)} 不是方块。方块是整数，0 表示空格。`,
    'board-tiles': ({ shape, outside, repeated, missing }) =>
      [
        outside.length > 0 && `${size(shape)} 的棋盘上不能有 ${tileRuns(outside, 'zh')}`,
        repeated.length > 0 && `方块 ${tileRuns(repeated, 'zh')} 重复`,
        `缺少 ${tileRuns(missing, 'zh')}${String(missing) === '0' ? '（空格）' : ''}。`,
      ]
        .filter(Boolean)
        .join('；'),
    'move-letter': ({ letter }) => `${shown(letter)} 不是 U、D、L、R 中的一步。`,
    'goal-size': ({ goal, board }) => `目标是 ${size(goal)}，而棋盘是 ${size(board)}。`,
    'goal-ring-size': ({ board }) => `环形目标是 3×3，而棋盘是 ${size(board)}。`,
    'improve-wrong': 'improve 给出的步骤解不开这个棋盘。',
    'parity-line': ({ solvable }) => `单行或单列中方块无法互相越过，而它们的顺序与目标${solvable ? '相同' : '不同'}。`,
    'parity-odd-width': ({ inversions, solvable }) =>
      `逐行读取，有 ${number(inversions)} 对方块与目标顺序相反，是${parityZh(inversions)}。` +
      `宽度为奇数时，每一步都不改变它的奇偶性，所以它${solvable ? '可以' : '永远不能'}降到 0。`,
    'parity-even-width': ({ inversions, blankRows, solvable }) =>
      `逐行读取，有 ${number(inversions)} 对方块与目标顺序相反，空格离它的位置 ${blankRows} 行，` +
      `两者之和 ${number(inversions + blankRows)} 是${parityZh(inversions + blankRows)}。` +
      `宽度为偶数时，每一步都不改变这个和的奇偶性，所以它${solvable ? '可以' : '永远不能'}降到 0。`,
    'distance-too-far': ({ distance, shape, farthest }) =>
      `没有哪个 ${size(shape)} 棋盘离这个目标 ${number(distance)} 步，最远不超过 ${number(farthest)} 步。`,
    'distance-unprovable': ({ distance, shape, limit }) =>
      `证明一个 ${size(shape)} 棋盘恰好相距 ${number(distance)} 步耗时太久。请不要超过 ${limit} 步，或改用随机游走。`,
    'scrambles-too-many': ({ count: wanted, available }) =>
      `得不到 ${number(wanted)} 个不同的棋盘：只找到 ${number(available)} 个。`,
    'time-limit': ({ ms }) => `已到 ${duration(ms, 'zh')}的时间上限。`,
    'heuristic-syntax': ({ detail }) => `启发函数不是一个 JavaScript 函数：${detail}`,
    'heuristic-blocked': '本页的内容安全策略不允许运行输入的代码，需要加上 “unsafe-eval”。',
    'heuristic-timeout': ({ seconds }) => `启发函数在 ${seconds} 秒内没有返回。请检查是否有死循环。`,
    'wasm-load': ({ detail }) => `求解器加载失败（${detail}）。请检查网络后重试。`,
    'worker-died': '求解器的工作线程停止了，可能是内存不足。请重试，届时会启动新的线程。',
    'session-closed': '这次搜索已不在内存中，请重新运行。',
    closed: '这个求解器已经关闭。',
    internal: ({ detail }) => `Slidelab 发现自己的计算有误（${detail}），因此不给出答案。`,
  },
});
