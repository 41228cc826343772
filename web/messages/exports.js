import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

/** The export menu, and the words inside figures. */
export default defineCatalog({
  en: {
    export: 'Export',
    'export-help': 'Choose a format to download.',
    working: 'Working…',
    saved: ({ name }) => `Sent ${name} to your downloads.`,
    'copy-format': ({ format }) => `Copy ${format}`,
    'copied-format': ({ format }) => `Copied the ${format}.`,
    'figure-board': 'Board',
    'figure-strip': 'Solution, board by board',
    'figure-animation': 'Solution, animated',
    'figure-length': ({ length }) => `${count(length, 'move')}. `,
    'figure-key-blank': 'Letters say which way the blank goes.',
    'figure-key-tile': 'Letters say which way the tile goes.',
    'figure-key-number': 'Numbers name the tile that slides.',
    'figure-move': ({ step, length }) => `Move ${step} of ${length}`,
    'figure-too-long': ({ length, most }) =>
      `This solution has ${count(length, 'move')}. At this board size, this figure holds at most ${number(most)}.`,
    'tikz-too-large': ({ shapes, most }) =>
      `This figure has ${number(shapes)} shapes, and TeX has room for about ${number(most)}. Use SVG or PNG.`,
  },
  zh: {
    export: '导出',
    'export-help': '选择要下载的格式。',
    working: '正在生成…',
    saved: ({ name }) => `已开始下载 ${name}。`,
    'copy-format': ({ format }) => `复制 ${format}`,
    'copied-format': ({ format }) => `已复制 ${format}。`,
    'figure-board': '棋盘',
    'figure-strip': '解法分步图',
    'figure-animation': '解法动画',
    'figure-length': ({ length }) => `共 ${number(length)} 步。`,
    'figure-key-blank': '字母表示空格移动的方向。',
    'figure-key-tile': '字母表示方块移动的方向。',
    'figure-key-number': '数字表示被移动的方块。',
    'figure-move': ({ step, length }) => `第 ${step} 步，共 ${length} 步`,
    'figure-too-long': ({ length, most }) =>
      `这个解有 ${number(length)} 步，而这种大小的棋盘在一张图中最多容纳 ${number(most)} 步。`,
    'tikz-too-large': ({ shapes, most }) =>
      `这幅图有 ${number(shapes)} 个图形，而 TeX 只能容纳约 ${number(most)} 个。请改用 SVG 或 PNG。`,
  },
});
