import { defineCatalog } from './catalog.js';
import { list } from './format.js';

export default defineCatalog({
  en: {
    views: 'Views',
    'view-play': 'Play',
    'view-solve': 'Solve',
    'view-trace': 'Trace',
    'view-compare': 'Compare',
    'view-heuristics': 'Heuristics',
    'view-practice': 'Practice',
    'view-batch': 'Batch',
    'setting-unknown': ({ key, value, choices }) =>
      `“${value}” is not a choice for ${key}. Use ${list(choices, 'en', 'disjunction')}.`,
    'puzzle-unreadable': 'This puzzle could not be read',
    'puzzle-afresh': 'Start afresh',
    share: 'Share',
    'other-language': '中文',
    'theme-dark': 'Switch to the dark theme',
    'theme-light': 'Switch to the light theme',
  },
  zh: {
    views: '视图',
    'view-play': '游玩',
    'view-solve': '求解',
    'view-trace': '跟踪',
    'view-compare': '比较',
    'view-heuristics': '启发函数',
    'view-practice': '练习',
    'view-batch': '批量',
    'setting-unknown': ({ key, value, choices }) =>
      `${key} 不能是“${value}”。请使用 ${list(choices, 'zh', 'disjunction')}。`,
    'puzzle-unreadable': '无法读取这道题',
    'puzzle-afresh': '重新开始',
    share: '分享',
    'other-language': 'English',
    'theme-dark': '切换到深色主题',
    'theme-light': '切换到浅色主题',
  },
});
