import { defineCatalog } from './catalog.js';
import { size } from './format.js';

/** What the laboratory's operations can refuse. */
export default defineCatalog({
  en: {
    'lab-rows': ({ rows, limit }) => `That range has ${rows} values, and the limit is ${limit}. Take larger steps.`,
    'lab-unsolvable': 'This board cannot reach its goal. Check the goal, or change the board.',
    'exercise-algorithm':
      'Exercises need one OPEN list: choose breadth-first, depth-first, uniform-cost, greedy or A*.',
    'exercise-blind': 'This search has no h to ask for. Choose A* or greedy search.',
    'exercise-empty': 'This search ends before there is anything to ask. Take a board farther from the goal.',
    'claim-unreadable': ({ cause }) => `Paste boards, or counts such as “115 nodes visited”. ${cause}`,
    'claim-shape': ({ line, shape, want }) =>
      `The board on line ${line} is ${size(shape)}, but the puzzle is ${size(want)}.`,
  },
  zh: {
    'lab-rows': ({ rows, limit }) => `这个范围有 ${rows} 个取值，上限是 ${limit} 个。请加大步长。`,
    'lab-unsolvable': '这个棋盘到不了目标。请检查目标，或换一个棋盘。',
    'exercise-algorithm': '练习需要单一的 OPEN 表：请选择广度优先、深度优先、一致代价、贪婪最佳优先或 A*。',
    'exercise-blind': '这种搜索没有 h 可问。请选择 A* 或贪婪最佳优先。',
    'exercise-empty': '这次搜索还没有可问的就结束了。请换一个离目标更远的棋盘。',
    'claim-unreadable': ({ cause }) => `请粘贴棋盘，或“访问了 115 个节点”这样的计数。${cause}`,
    'claim-shape': ({ line, shape, want }) => `第 ${line} 行的棋盘是 ${size(shape)}，而题目是 ${size(want)}。`,
  },
});
