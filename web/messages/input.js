import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

/** @type {Record<string, { en: string, zh: string }>} */
const CONVENTIONS = {
  blank: { en: 'blank moves', zh: '空格方向' },
  tile: { en: 'tile moves', zh: '方块方向' },
  number: { en: 'tile numbers', zh: '方块编号' },
};

/** Typing, pasting and dropping boards, and checking moves. */
export default defineCatalog({
  en: {
    'open-files': 'Open files…',
    files: ({ names }) => `${names[0]} and ${count(names.length - 1, 'more file')}`,
    'pasted-text': 'Pasted text',
    'remove-text': 'Remove',
    'type-board': 'Type, paste or drop a board',
    'type-goal': 'Type, paste or drop a goal',
    'board-placeholder': '2 8 3/1 6 4/7 0 5, 283164705,\nan array, a table, spreadsheet cells…',
    'text-is-for': 'The text is for',
    'read-board': ({ size, withGoal }) => `Read a ${size} board${withGoal ? ' and its goal' : ''}.`,
    'read-boards-choose': ({ count: boards }) => `Read ${count(boards, 'board')}. Choose one.`,
    'use-pair': 'Use 1 as the start and 2 as the goal',
    'open-in-batch': 'Solve them all in Batch',
    'which-reading': ({ line, count: cells }) =>
      `Line ${line}: these ${cells} numbers can be read in more than one way. Which do you mean?`,
    'type-moves': 'Your moves',
    'moves-placeholder': 'UULDR, R2D3, up left…, ↑←, or tiles: 6 8 2',
    check: 'Check',
    'scramble-with': 'Apply to the goal as a scramble',
    convention: ({ convention }) => `As ${CONVENTIONS[convention].en}`,
    'which-convention': 'These moves are legal in more than one way. Which do you mean?',
    'scrambled-by': ({ length, convention }) =>
      `Scrambled by ${count(length, 'move')}, read as ${CONVENTIONS[convention].en}.`,
    'board-reached': 'Board reached',
    'show-on-board': 'Play them on the board',
    'check-solves': ({ length, convention }) =>
      `Read as ${CONVENTIONS[convention].en}, this solves the board in ${count(length, 'move')}.`,
    'check-falls-short': ({ length, convention }) =>
      `Read as ${CONVENTIONS[convention].en}, this is legal, but is not at the goal after its ${count(length, 'move')}.`,
    'check-illegal': ({ convention, cause }) => `Read as ${CONVENTIONS[convention].en}, this fails. ${cause}`,
    'check-unsolvable': 'No moves can solve it: this board cannot reach this goal.',
    'check-comparing': 'Looking for the shortest solution…',
    'check-shortest': 'That is a shortest solution.',
    'check-longer': ({ optimum, extra }) => `The shortest has ${number(optimum)}, which is ${number(extra)} fewer.`,
    'check-unproven': ({ lowerBound, best }) =>
      `The shortest is not proven: it has from ${number(lowerBound)} to ${count(best, 'move')}.`,
  },
  zh: {
    'open-files': '打开文件…',
    files: ({ names }) => `${names[0]} 等 ${number(names.length)} 个文件`,
    'pasted-text': '粘贴的文本',
    'remove-text': '移除',
    'type-board': '输入、粘贴或拖入棋盘',
    'type-goal': '输入、粘贴或拖入目标',
    'board-placeholder': '2 8 3/1 6 4/7 0 5、283164705、\n数组、表格、电子表格单元格…',
    'text-is-for': '文本用于',
    'read-board': ({ size, withGoal }) => `已读取一个 ${size} 棋盘${withGoal ? '及其目标' : ''}。`,
    'read-boards-choose': ({ count: boards }) => `已读取 ${number(boards)} 个棋盘，请选择一个。`,
    'use-pair': '以 1 为初始，以 2 为目标',
    'open-in-batch': '在“批量”中全部求解',
    'which-reading': ({ line, count: cells }) => `文本第 ${line} 行：这 ${cells} 个数有不止一种读法。你指的是哪一种？`,
    'type-moves': '你的步骤',
    'moves-placeholder': 'UULDR、R2D3、上左…、↑←，或方块编号：6 8 2',
    check: '检查',
    'scramble-with': '用这些步骤打乱目标',
    convention: ({ convention }) => `按${CONVENTIONS[convention].zh}`,
    'which-convention': '这些步骤有不止一种合法的读法。你指的是哪一种？',
    'scrambled-by': ({ length, convention }) => `已按${CONVENTIONS[convention].zh}走 ${number(length)} 步打乱。`,
    'board-reached': '到达的棋盘',
    'show-on-board': '在棋盘上走一遍',
    'check-solves': ({ length, convention }) => `按${CONVENTIONS[convention].zh}来读，这 ${number(length)} 步解开了棋盘。`,
    'check-falls-short': ({ length, convention }) =>
      `按${CONVENTIONS[convention].zh}来读，这 ${number(length)} 步都合法，但走完后不在目标上。`,
    'check-illegal': ({ convention, cause }) => `按${CONVENTIONS[convention].zh}来读，走不通。${cause}`,
    'check-unsolvable': '任何步骤都解不开：这个棋盘无法到达这个目标。',
    'check-comparing': '正在寻找最短解…',
    'check-shortest': '这就是一个最短解。',
    'check-longer': ({ optimum, extra }) => `最短解是 ${number(optimum)} 步，比它少 ${number(extra)} 步。`,
    'check-unproven': ({ lowerBound, best }) => `最短解尚未证明，在 ${number(lowerBound)} 到 ${number(best)} 步之间。`,
  },
});
