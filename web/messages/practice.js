import { defineCatalog } from './catalog.js';
import { list, number } from './format.js';

/** @type {Record<string, { en: string, zh: string }>} */
const TIES = {
  fifo: { en: 'the oldest node', zh: '最早的节点' },
  lifo: { en: 'the newest node', zh: '最新的节点' },
  'low-h': { en: 'the lowest h, then the oldest node', zh: ' h 最小的节点，其次是最早的' },
};

/** @param {string} order */
const spaced = (order) => [...order].join(' ');

/** The practice view and its exercises. */
export default defineCatalog({
  en: {
    mode: 'Kind of practice',
    'mode-predict': 'Predict the search',
    'mode-check': 'Check my trace',
    'field-ask': 'Ask for',
    'ask-both': 'The next node, and h and f',
    'ask-next': 'The next node',
    'ask-values': 'h and f',
    'field-questions': 'Questions',
    'field-seed': 'Seed',
    another: 'New board',
    'predict-about': ({ search }) =>
      `Follow a search (${search}) from its start, and say at each step what it will do. ` +
      'The same link gives everyone the same questions.',
    begin: 'Begin',
    question: ({ number: at, total }) => `Question ${at} of ${total}`,
    'rules-blind': ({ search, order }) => `${search}. Children are made by moving the blank ${spaced(order)}.`,
    'rules-ordered': ({ search, formula, tieBreak }) =>
      `${search}. f = ${formula}, and ties go to ${TIES[tieBreak].en}.`,
    'ask-next-title': 'Which node leaves OPEN next?',
    'ask-values-title': ({ number: node }) => `What are h and f of node ${node}?`,
    node: ({ number: node }) => `Node ${node}`,
    'child-of': ({ parent }) => `child of ${parent}`,
    numbering: ({ shown, open }) =>
      'Nodes are numbered as they join OPEN; the start was 1.' +
      (shown < open ? ` These are ${shown} of the ${open} in OPEN.` : ''),
    answer: 'Answer',
    right: 'Right.',
    wrong: 'Not quite.',
    'next-question': 'Next question',
    finish: 'See my score',
    'see-trace': 'See this step in the trace',
    score: ({ right, total }) => `${right} of ${total} right`,
    again: 'Do it again',

    'working-tiles': ({ tiles, share }) =>
      tiles.length === 1 ? `Tile ${tiles} counts ${share}.` : `Tiles ${list(tiles, 'en')} count ${share} each.`,
    'working-blank': ({ share }) => `The blank counts ${share}.`,
    'working-total': ({ g, h, f, formula }) => `So h = ${h}, and with g = ${g}, f = ${formula} = ${number(f)}.`,
    slip: ({ h, name, countBlank }) =>
      `Your ${h} is what “${name}” gives with the blank ${countBlank ? 'counted' : 'left out'}.`,

    'before-f': ({ node, other, f, otherF }) =>
      `Node ${node} goes first: it has the lowest f, ${number(f)}, and node ${other} has ${number(otherF)}.`,
    'before-low-h': ({ node, other, f, h, otherH }) =>
      `Nodes ${node} and ${other} tie at f = ${number(f)}. Node ${node} goes first, ` +
      `as its h is lower: ${h} against ${otherH}.`,
    'before-oldest': ({ node, other, f }) =>
      `Nodes ${node} and ${other} tie at f = ${number(f)}. Node ${node} goes first, as it is the older.`,
    'before-newest': ({ node, other, f }) =>
      `Nodes ${node} and ${other} tie at f = ${number(f)}. Node ${node} goes first, as it is the newer.`,
    'before-queue': ({ node, other }) =>
      `OPEN is a queue. Node ${node} joined it before node ${other}, so it leaves first.`,
    'before-stack': ({ node, other }) =>
      `OPEN is a stack. Node ${node} comes from a later expansion than node ${other}, so it leaves first.`,
    'before-sibling': ({ node, other, order }) =>
      `Nodes ${node} and ${other} have the same parent. ` +
      `Node ${node} was made first (the order is ${spaced(order)}), so it is explored first.`,
    'before-side': 'It belongs to the other side of the search, which must wait until this layer is done.',

    worksheet: 'Worksheet',
    'worksheet-puzzle': ({ start, goal }) =>
      `Start (node 1): ${start}. Goal: ${goal}. Nodes are numbered as they join OPEN.`,
    'answer-key': 'Answer key',
    'column-number': 'No.',
    'column-question': 'Question',
    'column-answer': 'Answer',
  },
  zh: {
    mode: '练习方式',
    'mode-predict': '预测搜索',
    'mode-check': '检查我的过程',
    'field-ask': '提问内容',
    'ask-both': '下一个节点，以及 h 和 f',
    'ask-next': '下一个节点',
    'ask-values': 'h 和 f',
    'field-questions': '题数',
    'field-seed': '种子',
    another: '换个棋盘',
    'predict-about': ({ search }) => `从头跟随一次搜索（${search}），在每一步说出它接下来会怎么做。同一个链接给每个人的题目都相同。`,
    begin: '开始',
    question: ({ number: at, total }) => `第 ${at} 题，共 ${total} 题`,
    'rules-blind': ({ search, order }) => `${search}。按空格 ${spaced(order)} 的顺序生成子节点。`,
    'rules-ordered': ({ search, formula, tieBreak }) => `${search}。f = ${formula}；f 相同时先取${TIES[tieBreak].zh}。`,
    'ask-next-title': '下一个从 OPEN 表取出的是哪个节点？',
    'ask-values-title': ({ number: node }) => `节点 ${node} 的 h 和 f 是多少？`,
    node: ({ number: node }) => `节点 ${node}`,
    'child-of': ({ parent }) => `父节点 ${parent}`,
    numbering: ({ shown, open }) =>
      `节点按加入 OPEN 表的先后编号，初始节点是 1。${shown < open ? `OPEN 表共有 ${open} 个节点，这里列出其中 ${shown} 个。` : ''}`,
    answer: '提交',
    right: '答对了。',
    wrong: '不对。',
    'next-question': '下一题',
    finish: '查看得分',
    'see-trace': '在跟踪视图中查看这一步',
    score: ({ right, total }) => `共 ${total} 题，答对 ${right} 题`,
    again: '再做一遍',

    'working-tiles': ({ tiles, share }) => `方块 ${tiles.join('、')} ${tiles.length > 1 ? '各' : ''}计 ${share}。`,
    'working-blank': ({ share }) => `空格计 ${share}。`,
    'working-total': ({ g, h, f, formula }) => `所以 h = ${h}；又 g = ${g}，故 f = ${formula} = ${number(f)}。`,
    slip: ({ h, name, countBlank }) => `你的 ${h} 是按${name}、${countBlank ? '计入' : '不计'}空格算出的值。`,

    'before-f': ({ node, other, f, otherF }) =>
      `先取节点 ${node}：它的 f 最小，是 ${number(f)}，而节点 ${other} 是 ${number(otherF)}。`,
    'before-low-h': ({ node, other, f, h, otherH }) =>
      `节点 ${node} 和 ${other} 的 f 都是 ${number(f)}。先取节点 ${node}，因为它的 h 更小：${h} 小于 ${otherH}。`,
    'before-oldest': ({ node, other, f }) => `节点 ${node} 和 ${other} 的 f 都是 ${number(f)}。先取节点 ${node}，因为它加入得更早。`,
    'before-newest': ({ node, other, f }) => `节点 ${node} 和 ${other} 的 f 都是 ${number(f)}。先取节点 ${node}，因为它加入得更晚。`,
    'before-queue': ({ node, other }) => `OPEN 表是队列。节点 ${node} 比节点 ${other} 先加入，所以先取出。`,
    'before-stack': ({ node, other }) => `OPEN 表是栈。与节点 ${other} 相比，节点 ${node} 来自更晚的一次扩展，所以先取出。`,
    'before-sibling': ({ node, other, order }) =>
      `节点 ${node} 和 ${other} 的父节点相同。节点 ${node} 先生成（顺序是 ${spaced(order)}），所以先探索它。`,
    'before-side': '它属于搜索的另一侧，要等这一层处理完才轮到它。',

    worksheet: '练习题',
    'worksheet-puzzle': ({ start, goal }) => `初始（节点 1）：${start}。目标：${goal}。节点按加入 OPEN 表的先后编号。`,
    'answer-key': '参考答案',
    'column-number': '题号',
    'column-question': '题目',
    'column-answer': '答案',
  },
});
