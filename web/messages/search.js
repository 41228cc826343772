import { defineCatalog } from './catalog.js';
import { count, list, number } from './format.js';

/** @param {unknown} value */
const clipped = (value) => String(value).slice(0, 200);

/** What a textbook search can refuse, why it ends, and how a heuristic explains itself. */
export default defineCatalog({
  en: {
    'rules-with-auto': ({ option }) =>
      `${option} is a rule of the textbook searches, and the automatic solver takes none. Choose an algorithm too.`,
    'rules-graph-iterative': ({ algorithm }) =>
      `${algorithm} keeps no OPEN or CLOSED list, so duplicates cannot be "graph". Use parent, path or none.`,
    'rules-alpha-and-weight': 'Give alpha or weight, not both.',
    'rules-order': ({ value }) => `order must have each of U, D, L and R once, not "${clipped(value)}".`,
    'rules-decimals': ({ option, value }) => `${option} may have three decimals at most, and ${value} has more.`,
    'trace-algorithm': ({ choices }) => `A trace needs an algorithm: ${list(choices, 'en', 'disjunction')}.`,
    'heuristic-threw': ({ detail, tiles }) => `The heuristic failed on [${clipped(tiles)}]: ${clipped(detail)}`,
    'heuristic-value': ({ value, tiles }) =>
      `The heuristic must return a finite number, 0 or more. For [${clipped(tiles)}] it returned ${clipped(value)}.`,

    'search-max-expanded': ({ limit }) => `Stopped at the limit of ${count(limit, 'expansion')}.`,
    'search-memory': ({ megabytes, algorithm, duplicates }) =>
      `Stopped at the memory limit of ${megabytes} MB. ` +
      (algorithm === 'idastar' ? 'The path never ends: give g some weight, or set a depth limit.'
      : duplicates === 'graph' ? 'Try IDA*, which keeps only one path, a stronger heuristic, or the automatic solver.'
      : 'Drop duplicates against OPEN and CLOSED, set a depth limit, or try IDA*, which keeps only one path.'),
    'search-pruned': ({ limit }) => `OPEN ran empty: keeping only ${count(limit, 'node')} lost every way to the goal.`,
    'search-depth-limit': ({ limit, missable }) =>
      missable
        ? `No solution was found within depth ${number(limit)}. There may still be one: a board first reached by ` +
          'a long way is dropped as a duplicate when a shorter way reaches it.'
        : `There is no solution within depth ${number(limit)}.`,
    'trace-limit': ({ nodes }) =>
      `The trace stopped at its limit of ${count(nodes, 'node')}. Solving without a trace goes much further.`,

    'unproven-algorithm': ({ algorithm }) =>
      `${algorithm === 'dfs' ? 'Depth-first' : 'Greedy'} search takes the first solution it meets, however long.`,
    'unproven-custom': 'A heuristic of your own might overestimate.',
    'unproven-count-blank': 'Counting the blank can make h overestimate.',
    'unproven-weight': 'When h weighs more than g, a longer solution can come first.',
    'unproven-pruned': 'Nodes were pruned from OPEN, and a shorter solution may have gone with them.',

    'estimate-conflict': ({ axis, line, tiles, moves }) =>
      `Tiles ${list(tiles, 'en')} belong in ${axis} ${line} but are out of order there. ` +
      `${count(moves / 2, 'tile')} must step out and back: +${moves}.`,
    'estimate-walk': ({ axis, total, moves }) =>
      `Tiles change ${axis} only by trading with the blank, so sorting them into ${axis}s takes ` +
      `${count(total, 'move')}: +${moves}.`,
    'estimate-pattern': ({ tiles, total, moves }) =>
      `To get round each other, tiles ${list(tiles, 'en')} need ${count(total, 'move')} in all: +${moves}.`,
  },
  zh: {
    'rules-with-auto': ({ option }) => `${option} 是教科书搜索的规则，自动求解器不接受规则。请同时选择一种算法。`,
    'rules-graph-iterative': ({ algorithm }) =>
      `${algorithm} 不保存 OPEN 表和 CLOSED 表，因此 duplicates 不能是 "graph"。请用 parent、path 或 none。`,
    'rules-alpha-and-weight': 'alpha 和 weight 只能给出一个。',
    'rules-order': ({ value }) => `order 必须恰好包含 U、D、L、R 各一次，而不是 "${clipped(value)}"。`,
    'rules-decimals': ({ option, value }) => `${option} 最多保留三位小数，而 ${value} 超出了。`,
    'trace-algorithm': ({ choices }) => `跟踪需要指定算法：${list(choices, 'zh', 'disjunction')}。`,
    'heuristic-threw': ({ detail, tiles }) => `启发函数在 [${clipped(tiles)}] 上出错：${clipped(detail)}`,
    'heuristic-value': ({ value, tiles }) =>
      `启发函数必须返回不小于 0 的有限数。对 [${clipped(tiles)}] 它返回了 ${clipped(value)}。`,

    'search-max-expanded': ({ limit }) => `已达到 ${number(limit)} 次扩展的上限，搜索停止。`,
    'search-memory': ({ megabytes, algorithm, duplicates }) =>
      `已达到 ${megabytes} MB 的内存上限，搜索停止。` +
      (algorithm === 'idastar' ? '路径无限延长：请让 g 占一些权重，或设置深度限制。'
      : duplicates === 'graph' ? '可改用只保存一条路径的 IDA*、更强的启发函数或自动求解器。'
      : '可对照 OPEN 表和 CLOSED 表去重、设置深度限制，或改用只保存一条路径的 IDA*。'),
    'search-pruned': ({ limit }) => `OPEN 表已空：只保留 ${number(limit)} 个节点，丢掉了所有通向目标的路径。`,
    'search-depth-limit': ({ limit, missable }) =>
      missable
        ? `在深度 ${number(limit)} 以内没有找到解，但解仍可能存在：先由较长路径到达的棋盘，再由较短路径到达时会被当作重复而丢弃。`
        : `深度 ${number(limit)} 以内无解。`,
    'trace-limit': ({ nodes }) => `跟踪已达到 ${number(nodes)} 个节点的上限。不跟踪而直接求解可以搜索得更远。`,

    'unproven-algorithm': ({ algorithm }) =>
      `${algorithm === 'dfs' ? '深度优先' : '贪婪'}搜索接受遇到的第一个解，不论长短。`,
    'unproven-custom': '自定义的启发函数可能高估。',
    'unproven-count-blank': '把空格计入会使 h 可能高估。',
    'unproven-weight': 'h 的权重大于 g 时，较长的解可能先被找到。',
    'unproven-pruned': 'OPEN 表被剪去了一些节点，更短的解可能随之丢失。',

    'estimate-conflict': ({ axis, line, tiles, moves }) =>
      `方块 ${list(tiles, 'zh')} 都属于第 ${line} ${axis === 'row' ? '行' : '列'}，但次序不对。` +
      `其中 ${moves / 2} 块必须先让开再回来：+${moves}。`,
    'estimate-walk': ({ axis, total, moves }) =>
      `方块只能通过与空格交换来换${axis === 'row' ? '行' : '列'}，全部归位需要 ${total} 步：+${moves}。`,
    'estimate-pattern': ({ tiles, total, moves }) => `方块 ${list(tiles, 'zh')} 要互相绕行，共需 ${total} 步：+${moves}。`,
  },
});
