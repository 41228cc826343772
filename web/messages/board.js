import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

/** @type {Record<string, string>} */
const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };
/** @type {Record<string, string>} */
const WAYS_ZH = { U: '上', D: '下', L: '左', R: '右' };

export default defineCatalog({
  en: {
    board: 'Board',
    tile: ({ tile, row, col }) => `${tile ? `Tile ${tile}` : 'Blank'}, row ${row}, column ${col}`,
    'board-slide-help': 'Click, swipe or use the arrow keys.',
    'board-swap-help': 'To swap two tiles, drag one onto the other, or pick each by click or Enter.',
    'tile-held': ({ tile }) => `Holding ${tile || 'the blank'}. Choose another to swap it with.`,
    'tiles-swapped': ({ tile, other }) => `Swapped ${tile || 'the blank'} and ${other || 'the blank'}.`,
    'tiles-slid': ({ tiles, way }) => `${tiles.length > 1 ? 'Tiles' : 'Tile'} ${tiles.join(', ')} ${WAYS[way]}.`,
    'slide-tile': ({ tile, way }) => `Slide tile ${tile} ${WAYS[way]}.`,
    moves: ({ length }) => count(length, 'move'),
    'check-heading': 'Check my solution',
    edit: 'Edit',
    scramble: 'Scramble',
    examples: 'Examples',
    'ring-turns': 'any rotation counts',
    'puzzle-name': ({ cells, size }) => `${cells - 1}-puzzle, ${size}`,
    scrambled: 'Scrambled.',
    unsolvable: 'This board cannot reach this goal',
    'mend-swap': ({ tiles }) => `Swap tiles ${tiles[0]} and ${tiles[1]}`,
    'mend-swap-why': 'If the board was copied wrongly, one swap makes it solvable:',
    'mend-goals': 'If the goal is the wrong one, the board can reach these:',
    'mend-no-goals': 'It cannot reach any of the preset goals either.',
    'mend-use-goal': ({ name }) => `Use the goal “${name}”`,
  },
  zh: {
    board: '棋盘',
    tile: ({ tile, row, col }) => `${tile ? `方块 ${tile}` : '空格'}，第 ${row} 行第 ${col} 列`,
    'board-slide-help': '点击或滑动方块，也可以用方向键移动方块。',
    'board-swap-help': '拖动方块即可交换，也可以点击或按回车依次选中。',
    'tile-held': ({ tile }) => `已选中 ${tile || '空格'}，请再选一个与它交换。`,
    'tiles-swapped': ({ tile, other }) => `已交换 ${tile || '空格'} 和 ${other || '空格'}。`,
    'tiles-slid': ({ tiles, way }) => `方块 ${tiles.join('、')} 向${WAYS_ZH[way]}移。`,
    'slide-tile': ({ tile, way }) => `把方块 ${tile} 向${WAYS_ZH[way]}移。`,
    moves: ({ length }) => `${number(length)} 步`,
    'check-heading': '检查我的解法',
    edit: '编辑',
    scramble: '打乱',
    examples: '示例',
    'ring-turns': '任意旋转均可',
    'puzzle-name': ({ cells, size }) => `${cells - 1} 数码，${size}`,
    scrambled: '已打乱。',
    unsolvable: '这个棋盘无法到达这个目标',
    'mend-swap': ({ tiles }) => `交换方块 ${tiles[0]} 和 ${tiles[1]}`,
    'mend-swap-why': '如果是棋盘抄错了，交换一次即可有解：',
    'mend-goals': '如果是目标选错了，这个棋盘可以到达：',
    'mend-no-goals': '它也无法到达任何预设目标。',
    'mend-use-goal': ({ name }) => `改用目标“${name}”`,
  },
});
