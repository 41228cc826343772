import { defineCatalog } from './catalog.js';
import { count, list, number, size } from './format.js';

/** @type {Record<string, { en: string, zh: string }>} */
const WAYS = {
  U: { en: 'up', zh: '上' },
  D: { en: 'down', zh: '下' },
  L: { en: 'left', zh: '左' },
  R: { en: 'right', zh: '右' },
};

/**
 * "2×3 or 3×2".
 * @param {number[][][]} boards
 * @param {import('./catalog.js').Language} language
 */
const sizes = (boards, language) =>
  list(boards.map((rows) => size({ rows: rows.length, cols: rows[0].length })), language, 'disjunction');

/** What the reader of boards and moves reports. */
export default defineCatalog({
  en: {
    'read-line': ({ line, cause }) => `Line ${line}: ${cause}`,
    'read-nothing': 'No board found. Write its rows, such as 2 8 3/1 6 4/7 0 5, with 0 for the blank.',
    'read-file': ({ name }) => `"${name}" could not be opened. If it is a folder, choose the files in it.`,
    'read-stray': ({ text }) => `"${text}" is not a size or a tile.`,
    'read-row-length': ({ row, count: cells, cols }) => `Row ${row} has ${count(cells, 'cell')}, not ${cols}.`,
    'read-blank-lost': ({ row, count: cells, cols }) =>
      `Row ${row} has ${count(cells, 'cell')} and the blank could be in any of ${cols} places; write it as 0.`,
    'read-no-blank': ({ count: tiles }) => `There are ${tiles} tiles but the blank is missing; write it as 0.`,
    'read-joined': ({ text, first, second }) =>
      `${text} is too large for a tile; ${first} and ${second} are missing. Was a space or a line break lost?`,
    'read-one-short': ({ count: cells, tile }) => `There are ${cells} numbers, one short of a square; ${tile} is missing.`,
    'read-count': ({ count: cells }) => `A list of ${count(cells, 'number')} does not make a board.`,
    'read-size-differs': ({ declared, found }) =>
      `The size is given as ${size(declared)} but the board is ${size(found)}.`,
    'read-which-size': ({ count: cells, boards }) =>
      `${cells} tiles could be ${sizes(boards, 'en')}. Give the size, or write the rows.`,
    'read-which-board': ({ count: cells, boards }) =>
      `These ${cells} numbers can be read as ${boards.length} different boards. ` +
      'Leave out any index or length, or write the rows.',
    'read-spare-goal': 'This goal has no board of its own.',
    'read-several': ({ count: boards }) => `One board is needed, but the text holds ${number(boards)}.`,
    'read-too-large': ({ limit }) => `There are too many numbers for one board. The largest is ${limit}×${limit}.`,
    'read-too-long': ({ megabytes }) => `The text is longer than the limit of ${megabytes} MB. Split it into parts.`,
    'read-too-long-for-one': ({ kilobytes }) => `The text of one board may be at most ${kilobytes} kB long.`,
    'read-too-many': ({ limit }) => `The text holds more than ${number(limit)} boards. Split it into parts.`,
    'read-skipped': ({ count: boards, cause }) => `${count(boards, 'board')} could not be read. ${cause}`,
    'read-highest-is-blank': ({ line }) => `Line ${line}: there is no 0, so the highest number was read as the blank.`,
    'read-gap-is-blank': ({ line }) => `Line ${line}: the empty cell of this board was read as the blank.`,
    'read-columns-ignored': ({ line }) =>
      `Line ${line}: numbers beside the board were left out, as an index, a size or a length.`,
    'read-index-ignored': ({ line }) => `Line ${line}: the numbering of the rows or columns was left out.`,
    'read-number-ignored': ({ line }) => `Line ${line}: a lone number was left out, as a count, an index or a length.`,
    'read-wrapped': ({ line }) => `Line ${line}: uneven rows were read as one list of tiles.`,
    'moves-nothing': 'No moves found. Write letters such as UULDR, words, arrows or tile numbers.',
    'moves-word': ({ text }) => `"${text}" is not a move. Use U, D, L and R, words, arrows or tile numbers.`,
    'moves-number': ({ text }) => `The number ${text} belongs to no direction.`,
    'moves-too-many': ({ limit }) => `There are more than ${number(limit)} moves.`,
    'moves-off-board': ({ index, move, convention }) =>
      `Move ${number(index)} is illegal: ${convention === 'blank' ? 'the blank cannot' : 'no tile can'} ` +
      `go ${WAYS[move].en}.`,
    'moves-wrong-way': ({ index, move, tile, convention }) =>
      `Move ${number(index)} is illegal: ` +
      (convention === 'blank'
        ? `going ${WAYS[move].en}, the blank does not meet tile ${tile}.`
        : `tile ${tile} cannot go ${WAYS[move].en}.`),
    'moves-not-beside': ({ index, tile }) => `Move ${number(index)} is illegal: tile ${tile} is not beside the blank.`,
    'moves-no-tile': ({ index, tile }) => `Move ${number(index)} is illegal: there is no tile ${tile}.`,
  },
  zh: {
    'read-line': ({ line, cause }) => `文本第 ${line} 行：${cause}`,
    'read-nothing': '没有找到棋盘。请逐行书写，例如 2 8 3/1 6 4/7 0 5，用 0 表示空格。',
    'read-file': ({ name }) => `无法打开“${name}”。如果它是文件夹，请选择其中的文件。`,
    'read-stray': ({ text }) => `“${text}”既不是尺寸也不是方块。`,
    'read-row-length': ({ row, count: cells, cols }) => `棋盘第 ${row} 行有 ${cells} 格，而不是 ${cols} 格。`,
    'read-blank-lost': ({ row, count: cells, cols }) =>
      `棋盘第 ${row} 行只有 ${cells} 格，空格有 ${cols} 个可能的位置；请把它写成 0。`,
    'read-no-blank': ({ count: tiles }) => `有 ${tiles} 个方块，但缺少空格；请把它写成 0。`,
    'read-joined': ({ text, first, second }) =>
      `${text} 太大，不是方块；同时缺少 ${first} 和 ${second}。是不是漏了空白或换行？`,
    'read-one-short': ({ count: cells, tile }) => `只有 ${cells} 个数，比正方形棋盘少一个；缺少 ${tile}。`,
    'read-count': ({ count: cells }) => `${cells} 个数排不成棋盘。`,
    'read-size-differs': ({ declared, found }) => `给出的尺寸是 ${size(declared)}，而棋盘是 ${size(found)}。`,
    'read-which-size': ({ count: cells, boards }) =>
      `${cells} 个数可以排成 ${sizes(boards, 'zh')}。请给出尺寸，或分行书写。`,
    'read-which-board': ({ count: cells, boards }) =>
      `这 ${cells} 个数可以读成 ${boards.length} 个不同的棋盘。请去掉序号或步数，或分行书写。`,
    'read-spare-goal': '这个目标没有对应的棋盘。',
    'read-several': ({ count: boards }) => `需要一个棋盘，而文本中有 ${number(boards)} 个。`,
    'read-too-large': ({ limit }) => `数字太多，超出一个棋盘的容量。棋盘最大为 ${limit}×${limit}。`,
    'read-too-long': ({ megabytes }) => `文本超过了 ${megabytes} MB 的上限。请分成几份。`,
    'read-too-long-for-one': ({ kilobytes }) => `一个棋盘的文本最长为 ${kilobytes} kB。`,
    'read-too-many': ({ limit }) => `文本中的棋盘超过 ${number(limit)} 个。请分成几份。`,
    'read-skipped': ({ count: boards, cause }) => `有 ${number(boards)} 个棋盘无法读取。${cause}`,
    'read-highest-is-blank': ({ line }) => `文本第 ${line} 行：没有 0，所以把最大的数当作空格。`,
    'read-gap-is-blank': ({ line }) => `文本第 ${line} 行：已把这个棋盘中留空的位置当作空格。`,
    'read-columns-ignored': ({ line }) => `文本第 ${line} 行：棋盘旁的数被当作序号、尺寸或步数略去。`,
    'read-index-ignored': ({ line }) => `文本第 ${line} 行：已略去行号或列号。`,
    'read-number-ignored': ({ line }) => `文本第 ${line} 行：单独的一个数被当作个数、序号或步数略去。`,
    'read-wrapped': ({ line }) => `文本第 ${line} 行：长短不一的几行被连成一列方块来读。`,
    'moves-nothing': '没有找到步骤。请写 UULDR 这样的字母，或上下左右、箭头、方块编号。',
    'moves-word': ({ text }) => `“${text}”不是步骤。请用 U、D、L、R，或上下左右、箭头、方块编号。`,
    'moves-number': ({ text }) => `数字 ${text} 没有对应的方向。`,
    'moves-too-many': ({ limit }) => `步数超过了 ${number(limit)}。`,
    'moves-off-board': ({ index, move, convention }) =>
      `第 ${number(index)} 步不合法：${convention === 'blank' ? '空格不能' : '没有方块能'}向${WAYS[move].zh}移。`,
    'moves-wrong-way': ({ index, move, tile, convention }) =>
      `第 ${number(index)} 步不合法：` +
      (convention === 'blank' ? `空格向${WAYS[move].zh}移碰不到方块 ${tile}。` : `方块 ${tile} 不能向${WAYS[move].zh}移。`),
    'moves-not-beside': ({ index, tile }) => `第 ${number(index)} 步不合法：方块 ${tile} 不在空格旁边。`,
    'moves-no-tile': ({ index, tile }) => `第 ${number(index)} 步不合法：没有方块 ${tile}。`,
  },
});
