import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

export default defineCatalog({
  en: {
    undo: 'Undo',
    restart: 'Restart',
    hint: 'Hint',
    'solve-from-here': 'Solve from here',
    'solved-in': ({ length }) => `Solved in ${count(length, 'move')}`,
    'already-solved': 'Already solved',
    'hint-thinking': 'Looking for the best move…',
    'hint-exact': ({ length }) => `The goal is ${count(length, 'move')} away.`,
    'hint-between': ({ lowerBound, length }) =>
      `The goal is between ${number(lowerBound)} and ${number(length)} moves away, so this may not be the best move.`,
    'moves-illegal': ({ move }) => `Move ${number(move)} in the link cannot be played, so the game stops before it.`,
  },
  zh: {
    undo: '撤销',
    restart: '重来',
    hint: '提示',
    'solve-from-here': '从这里求解',
    'solved-in': ({ length }) => `用 ${number(length)} 步复原`,
    'already-solved': '已经复原',
    'hint-thinking': '正在寻找最佳走法…',
    'hint-exact': ({ length }) => `离目标还有 ${number(length)} 步。`,
    'hint-between': ({ lowerBound, length }) =>
      `离目标还有 ${number(lowerBound)} 到 ${number(length)} 步，所以这未必是最佳走法。`,
    'moves-illegal': ({ move }) => `链接中的第 ${number(move)} 步无法走出，已停在它之前。`,
  },
});
