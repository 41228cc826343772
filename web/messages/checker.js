import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

/** @type {Record<string, { en: string, zh: string }>} The values of rules, as conditions. */
const CONDITIONS = {
  graph: { en: 'children already in OPEN or CLOSED are dropped', zh: '丢弃已在 OPEN 表或 CLOSED 表中的子节点' },
  path: { en: 'only children on their own path are dropped', zh: '只丢弃已在自身路径上的子节点' },
  parent: { en: 'only the child that undoes the last move is dropped', zh: '只丢弃撤销上一步的子节点' },
  none: { en: 'duplicates are never dropped', zh: '从不丢弃重复节点' },
  select: { en: 'the goal is tested when a node is selected', zh: '在取出节点时测试目标' },
  generate: { en: 'the goal is tested when a node is generated', zh: '在生成节点时测试目标' },
  fifo: { en: 'ties go to the oldest node', zh: 'f 相同时先取最早的节点' },
  lifo: { en: 'ties go to the newest node', zh: 'f 相同时先取最新的节点' },
  'low-h': { en: 'ties go to the lowest h', zh: 'f 相同时先取 h 最小的节点' },
};

/** @param {'en' | 'zh'} language */
function conditions(language) {
  const sentence = (/** @type {Record<string, any>} */ { value }) => CONDITIONS[value][language];
  return { 'if-duplicates': sentence, 'if-goal-test': sentence, 'if-tie-break': sentence };
}

/** Check my trace. */
export default defineCatalog({
  en: {
    claim: 'Your boards, in the order they were expanded, or your counts',
    'claim-placeholder': '2 8 3 / 1 6 4 / 7 0 5\n2 8 3 / 1 0 4 / 7 6 5\n…\nexpanded 26, generated 45, length 5',
    check: 'Check',
    'example-count': '115 nodes visited',
    'try-count': 'Try a count',
    'try-trace': 'Try a trace',

    'verdict-agrees': ({ search, boards }) =>
      `This matches the search (${search})${boards ? `: all ${count(boards, 'board')} are in its order` : ''}.`,
    'verdict-boards-differ': ({ search, boards, number: at }) =>
      `Board ${number(at)} of your ${number(boards)} is the first that differs from the search (${search}).`,
    'verdict-counts-differ': ({ search, boards }) =>
      `${boards ? 'Your boards match, but your' : 'Your'} counts differ from those of the search (${search}).`,
    'verdict-stopped': ({ search }) => `The search (${search}) met a limit before it ended, so its counts fall short.`,
    yours: 'Yours',
    expected: 'These rules',
    'use-start': 'Make yours the start',
    'differs-start': 'Your trace begins with another board than the start above.',
    'differs-ended': 'The search has ended by now, but your trace goes on.',
    'differs-far': 'This is beyond the longest trace that can be kept, so no closer reason can be given.',
    'differs-goal-generated': 'The search has just generated the goal, and stops there.',
    'differs-waiting': ({ cause }) => `Your board is in OPEN, but it is not its turn. ${cause}`,
    'differs-closed': ({ turn, duplicates }) =>
      `Your board was already selected, as number ${number(turn)}. ` +
      (duplicates === 'none' ? 'It has not been generated again yet.' : 'These rules do not put it back in OPEN here.'),
    'differs-over-bound': ({ f, bound }) =>
      `Your board has f = ${number(f)}, which is over this iteration’s bound of ${number(bound)}.`,
    'differs-forgotten': 'Your board was pruned from OPEN.',
    'differs-unmade': ({ order, iterative }) =>
      iterative
        ? `This iteration has not made your board yet. It makes one child at a time, in the order ${order}.`
        : 'Your board is not in OPEN: no node expanded so far has it as a child.',

    counts: 'Counts',
    count: 'Count',
    'read-as': 'Read as',
    'count-visited': 'Visited',
    'count-selected': 'Selected',
    'count-expanded': 'Expanded',
    'count-generated': 'Generated',
    'count-added': 'Added',
    'count-maxOpen': 'Largest OPEN',
    'count-length': 'Length',
    'counter-selected': 'the nodes taken from OPEN',
    'counter-expanded': 'the nodes whose children were made',
    'counter-generated': 'every child made, duplicates too',
    'counter-added': 'the children kept',
    'counter-maxOpen': 'the most nodes in OPEN at once',
    'counter-length': 'the moves of the solution',
    'with-start': ', plus the start',
    meaning: ({ value, meaning }) => `Your ${number(value)} is then ${meaning}.`,

    matches: 'Rules that explain yours',
    'matches-searching': ({ tried }) => (tried ? `${count(tried, 'set')} of rules tried…` : 'Trying other rules…'),
    'matches-found': ({ tried, hidden }) =>
      `The fewest changes that do it, from ${count(tried, 'set')} of rules tried.` +
      (hidden ? ` ${number(hidden)} more fit as well: give more boards or counts to narrow them down.` : ''),
    'matches-none': ({ tried }) =>
      `None of ${count(tried, 'set')} of rules gives this. Check the start and the goal above, ` +
      'then look for a slip or a bug.',
    'matches-unfinished': ({ tried }) =>
      `None of the ${count(tried, 'set')} of rules tried gives this, but some were left untried.`,
    'matches-if': ({ clauses }) => `This matches if ${clauses}.`,
    ...conditions('en'),
    'if-algorithm': ({ name }) => `the search is ${name}`,
    'if-heuristic': ({ name }) => `h is ${name}`,
    'if-count-blank': ({ value }) => `the blank is ${value ? '' : 'not '}counted`,
    'if-order': ({ value }) => `the blank’s moves are tried in the order ${value}`,
    'if-weight': ({ value }) => `h has weight ${value}`,
    'if-depth-limit': ({ value }) => (value === undefined ? 'there is no depth limit' : `the depth limit is ${value}`),
    'use-rules': 'Use these rules',
    report: 'Trace check',
  },
  zh: {
    claim: '按扩展顺序列出你的棋盘，或者只给出计数',
    'claim-placeholder': '2 8 3 / 1 6 4 / 7 0 5\n2 8 3 / 1 0 4 / 7 6 5\n…\n扩展 26，生成 45，长度 5',
    check: '检查',
    'example-count': '访问了 115 个节点',
    'try-count': '试一个计数',
    'try-trace': '试一段过程',

    'verdict-agrees': ({ search, boards }) => `与这个搜索（${search}）一致${boards ? `：${number(boards)} 个棋盘的顺序都对` : ''}。`,
    'verdict-boards-differ': ({ search, boards, number: at }) =>
      `你的 ${number(boards)} 个棋盘中，从第 ${number(at)} 个起与这个搜索（${search}）不同。`,
    'verdict-counts-differ': ({ search, boards }) => `${boards ? '棋盘的顺序都对，但' : ''}你的计数与这个搜索（${search}）不同。`,
    'verdict-stopped': ({ search }) => `这个搜索（${search}）还没结束就到了上限，所以它的计数偏小。`,
    yours: '你的',
    expected: '按当前规则',
    'use-start': '以你的棋盘为初始',
    'differs-start': '你的过程不是从上面的初始棋盘开始的。',
    'differs-ended': '搜索到这里已经结束，而你的过程还在继续。',
    'differs-far': '这一步超出了能保存的最长过程，所以给不出更具体的原因。',
    'differs-goal-generated': '搜索刚刚生成了目标，到此就停止了。',
    'differs-waiting': ({ cause }) => `你的棋盘在 OPEN 表中，但还没轮到它。${cause}`,
    'differs-closed': ({ turn, duplicates }) =>
      `你的棋盘已经取出过了，是第 ${number(turn)} 个。` +
      (duplicates === 'none' ? '它还没有被再次生成。' : '按当前规则，它此时不会回到 OPEN 表。'),
    'differs-over-bound': ({ f, bound }) => `你的棋盘 f = ${number(f)}，超过了本轮迭代的界限 ${number(bound)}。`,
    'differs-forgotten': '你的棋盘已从 OPEN 表中剪掉。',
    'differs-unmade': ({ order, iterative }) =>
      iterative
        ? `本轮迭代还没有生成你的棋盘。它按 ${order} 的顺序每次只生成一个子节点。`
        : '你的棋盘不在 OPEN 表中：它不是任何已扩展节点的子节点。',

    counts: '计数',
    count: '计数',
    'read-as': '理解为',
    'count-visited': '访问',
    'count-selected': '取出',
    'count-expanded': '扩展',
    'count-generated': '生成',
    'count-added': '加入',
    'count-maxOpen': 'OPEN 峰值',
    'count-length': '解长',
    'counter-selected': '从 OPEN 表取出的节点数',
    'counter-expanded': '生成了子节点的节点数',
    'counter-generated': '生成的全部子节点数（含重复）',
    'counter-added': '保留的子节点数',
    'counter-maxOpen': 'OPEN 表同时容纳的最多节点数',
    'counter-length': '解的步数',
    'with-start': '，再加上初始节点',
    meaning: ({ value, meaning }) => `这时你的 ${number(value)} 是${meaning}。`,

    matches: '能解释你的结果的规则',
    'matches-searching': ({ tried }) => (tried ? `已尝试 ${number(tried)} 组规则…` : '正在尝试其他规则…'),
    'matches-found': ({ tried, hidden }) =>
      `尝试了 ${number(tried)} 组规则，以下是改动最少的。` +
      (hidden ? `另有 ${number(hidden)} 组也符合：多给一些棋盘或计数可以缩小范围。` : ''),
    'matches-none': ({ tried }) => `${number(tried)} 组规则都得不到这个结果。请先核对上面的初始棋盘和目标，再检查是否算错或程序有误。`,
    'matches-unfinished': ({ tried }) => `已尝试的 ${number(tried)} 组规则都得不到这个结果，但还有一些没来得及尝试。`,
    'matches-if': ({ clauses }) => `以下条件成立时就一致：${clauses}。`,
    ...conditions('zh'),
    'if-algorithm': ({ name }) => `算法是“${name}”`,
    'if-heuristic': ({ name }) => `h 取${name}`,
    'if-count-blank': ({ value }) => (value ? '把空格计入 h' : '不把空格计入 h'),
    'if-order': ({ value }) => `空格的移动顺序是 ${value}`,
    'if-weight': ({ value }) => `h 的权重是 ${value}`,
    'if-depth-limit': ({ value }) => (value === undefined ? '没有深度限制' : `深度限制是 ${value}`),
    'use-rules': '采用这些规则',
    report: '过程检查',
  },
});
