import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

export default defineCatalog({
  en: {
    about:
      'An audit sets a heuristic against the true distance of every board of this size and goal. ' +
      'Past 10 cells it takes a sample.',
    'count-blank': 'Count the blank',
    starter: 'Start from',
    'starter-manhattan': 'Manhattan distance',
    'starter-euclidean': 'Straight-line distance',
    'starter-pairwise-conflict': 'Linear conflict, pair by pair',
    'starter-own': 'Your own code',
    source: 'A JavaScript function. It gets the tiles row by row, with 0 for the blank, and returns a number.',
    'foreign-code':
      'This code came with the link or the page. Read it first: it runs only when you press a button below.',
    audit: 'Audit',
    'search-with': 'Search with it',
    'searches-title': 'A* on this board',
    'not-proven': 'Not proven shortest.',
    'status-auditing': ({ boards }) => (boards ? `${count(boards, 'board')} checked…` : 'Finding the true distances…'),
    'status-audited': ({ boards, size, exact, meanDistance }) =>
      `Checked all ${count(boards, `solvable ${size} board`)}. Their mean distance is ${number(meanDistance, 2)}, ` +
      `and the estimate is exact on ${number(exact)}.`,
    'status-sampled': ({ boards, size }) => `Checked a sample of ${count(boards, 'board')} (${size}).`,
    sampled: ({ boards, layers }) =>
      `This size has too many boards to check them all. These are ${number(boards)} seeded boards, up to ` +
      `${count(layers.length - 1, 'move')} from the goal. A sample can show a fault, but cannot prove that there is none.`,

    'admissible-yes': 'Admissible',
    'admissible-no': 'Not admissible',
    'admissible-sampled': 'No overestimate found',
    'admissible-holds': ({ boards }) => `It is at most the true distance on all ${count(boards, 'board')}.`,
    'admissible-fails': ({ faults, boards }) => `It overestimates ${number(faults)} of ${count(boards, 'board')}.`,
    'consistent-yes': 'Consistent',
    'consistent-no': 'Not consistent',
    'consistent-sampled': 'No inconsistency found',
    'consistent-holds': ({ boards }) => `No move from any of the ${count(boards, 'board')} lowers it by more than 1.`,
    'consistent-fails': ({ faults, boards }) =>
      `From ${number(faults)} of ${count(boards, 'board')}, one move lowers it by more than 1.`,
    'worst-overestimate': ({ estimate, distance }) =>
      `The worst: h = ${number(estimate)}, but the goal is ${count(distance, 'move')} away.`,
    'worst-inconsistency': ({ estimate, nextEstimate }) =>
      `The worst: h falls from ${number(estimate)} to ${number(nextEstimate)} in one move.`,
    'open-board': 'Open this board',

    'plot-title': 'Estimate against true distance',
    'plot-distance': 'true distance',
    'plot-estimate': 'Estimate',
    'plot-boards': 'share of boards',
    'plot-mean': 'mean',
    'plot-diagonal': 'perfect estimate',
    'plot-over': 'overestimates',

    dominance: 'Which dominates which',
    'dominance-about':
      'One heuristic dominates another if it is never lower and sometimes higher. ' +
      'That makes it the better one only if both are admissible.',
    'mean-estimate': 'Mean h',
    'boards-above': 'Boards where it is above the first',
    'boards-below': 'Boards where it is below',
    dominates: 'Dominates',
    layers: 'Estimates by distance',
    'layer-distance': 'Distance',
    'layer-boards': 'Boards',
    'layer-least': 'Least h',
    'layer-mean': 'Mean h',
    'layer-greatest': 'Greatest h',
  },
  zh: {
    about: '审查会在这个尺寸和目标的每个棋盘上，把启发函数的估计值与真实距离作比较。超过 10 格时改为抽样。',
    'count-blank': '计入空格',
    starter: '起始代码',
    'starter-manhattan': '曼哈顿距离',
    'starter-euclidean': '直线距离',
    'starter-pairwise-conflict': '逐对计算的线性冲突',
    'starter-own': '你自己的代码',
    source: '一个 JavaScript 函数：参数是逐行排列的方块（0 表示空格），返回一个数。',
    'foreign-code': '这段代码来自链接或页面，请先读一遍。只有按下面的按钮，它才会运行。',
    audit: '审查',
    'search-with': '用它搜索',
    'searches-title': '在当前棋盘上运行 A*',
    'not-proven': '未证明是最短解。',
    'status-auditing': ({ boards }) => (boards ? `已检查 ${number(boards)} 个棋盘…` : '正在计算真实距离…'),
    'status-audited': ({ boards, size, exact, meanDistance }) =>
      `已检查全部 ${number(boards)} 个有解的 ${size} 棋盘。平均距离为 ${number(meanDistance, 2)}，` +
      `其中 ${number(exact)} 个的估计值恰好等于真实距离。`,
    'status-sampled': ({ boards, size }) => `已抽样检查 ${number(boards)} 个 ${size} 棋盘。`,
    sampled: ({ boards, layers }) =>
      `这个尺寸的棋盘太多，无法逐一检查。这里是由种子生成的 ${number(boards)} 个棋盘，离目标最远 ${layers.length - 1} 步。` +
      '抽样可以发现问题，但不能证明没有问题。',

    'admissible-yes': '可采纳',
    'admissible-no': '不可采纳',
    'admissible-sampled': '未发现高估',
    'admissible-holds': ({ boards }) => `在全部 ${number(boards)} 个棋盘上，它都不超过真实距离。`,
    'admissible-fails': ({ faults, boards }) => `在 ${number(boards)} 个棋盘中，它高估了 ${number(faults)} 个。`,
    'consistent-yes': '一致',
    'consistent-no': '不一致',
    'consistent-sampled': '未发现不一致',
    'consistent-holds': ({ boards }) => `从这 ${number(boards)} 个棋盘中的任何一个走一步，它的下降都不超过 1。`,
    'consistent-fails': ({ faults, boards }) => `在 ${number(boards)} 个棋盘中，有 ${number(faults)} 个走一步就能让它下降超过 1。`,
    'worst-overestimate': ({ estimate, distance }) => `最严重的一例：h = ${number(estimate)}，而离目标只有 ${distance} 步。`,
    'worst-inconsistency': ({ estimate, nextEstimate }) =>
      `最严重的一例：只走一步，h 就从 ${number(estimate)} 降到 ${number(nextEstimate)}。`,
    'open-board': '打开这个棋盘',

    'plot-title': '估计值与真实距离',
    'plot-distance': '真实距离',
    'plot-estimate': '估计值',
    'plot-boards': '棋盘所占比例',
    'plot-mean': '平均值',
    'plot-diagonal': '完美估计',
    'plot-over': '高估',

    dominance: '谁优于谁',
    'dominance-about': '一个启发函数若从不低于另一个，且有时更高，就说它占优。只有两者都可采纳时，占优才意味着更好。',
    'mean-estimate': '平均 h',
    'boards-above': '高于第一行的棋盘数',
    'boards-below': '低于第一行的棋盘数',
    dominates: '占优于',
    layers: '各距离上的估计值',
    'layer-distance': '距离',
    'layer-boards': '棋盘数',
    'layer-least': '最小 h',
    'layer-mean': '平均 h',
    'layer-greatest': '最大 h',
  },
});
