import { defineCatalog } from './catalog.js';
import { count, number } from './format.js';

/** @type {Record<string, { en: string, zh: string }>} */
const WORDS = {
  U: { en: 'up', zh: '上' },
  D: { en: 'down', zh: '下' },
  L: { en: 'left', zh: '左' },
  R: { en: 'right', zh: '右' },
  fifo: { en: 'the oldest', zh: '最早的' },
  lifo: { en: 'the newest', zh: '最新的' },
  'low-h': { en: 'the lowest h, then the oldest', zh: ' h 最小的，其次最早的' },
  forward: { en: 'the forward OPEN', zh: '正向 OPEN 表' },
  backward: { en: 'the backward OPEN', zh: '反向 OPEN 表' },
};

const spaced = (/** @type {string} */ order) => [...order].join(' ');

/** The pseudocode of the trace view, and its sentence for each kind of step. */
export default defineCatalog({
  en: {
    'code-start': ({ goalTest }) =>
      goalTest === 'generate' ? 'put the start in OPEN, unless it is the goal' : 'put the start in OPEN',
    'code-start-both': 'put the start in one OPEN, and the goal in another',
    'code-while': 'while OPEN is not empty:',
    'code-while-both': 'while OPEN is not empty, changing sides after each layer:',
    'code-select-queue': 'move the front node, n, from OPEN to CLOSED',
    'code-select-stack': 'move the top node, n, from OPEN to CLOSED',
    'code-select-best': ({ tieBreak }) => `move n, of lowest f, to CLOSED; ties go to ${WORDS[tieBreak].en}`,
    'code-goal': 'if n is the goal, return its path',
    'code-cutoff': ({ depthLimit }) => `if n is at depth ${depthLimit}, do not expand it`,
    'code-children': ({ order }) => `for each child c of n, the blank going ${spaced(order)}:`,
    'code-replace': 'if c is in OPEN or CLOSED with a higher f, remove that one',
    'code-drop-graph': 'if c is in OPEN or CLOSED, drop c',
    'code-drop-path': 'if c is already on the path to n, drop c',
    'code-drop-parent': 'if c is n’s parent, drop c',
    'code-add-queue': 'add c to the back of OPEN',
    'code-add-stack': 'put c on top of OPEN, under its elder siblings',
    'code-add-best': ({ formula }) => `add c to OPEN, with f = ${formula}`,
    'code-child-goal': 'if c is the goal, return its path',
    'code-meet': 'if the other side has reached c, return the two paths joined',
    'code-prune': ({ maxOpen }) => `keep only the first ${count(maxOpen, 'node')} of OPEN`,
    'code-bounds-ids': 'for bound = 0, 1, 2, …, with f = g:',
    'code-bounds-idastar': ({ formula }) => `for bound = f(start), then the least f over it, with f = ${formula}:`,
    'code-iteration': 'visit(start)',
    'code-visit': 'to visit(n):',
    'code-over-bound': 'if f(c) > bound, leave c',
    'code-descend': 'otherwise visit(c)',
    'code-return': 'go back to n’s parent',

    'move-of-blank': ({ move }) => `blank ${WORDS[move].en}`,
    'move-of-tile': ({ tile, move }) => `tile ${tile} ${WORDS[move].en}`,
    'step-root': ({ node, worked }) => `The start, ${node}, goes into OPEN with ${worked}.`,
    'step-root-backward': ({ node }) => `The goal, ${node}, starts a second search, which works backward.`,
    'step-root-bounded': ({ node, bound }) => `The first iteration begins at the start, ${node}, with bound ${bound}.`,
    'step-root-again': ({ node, bound }) =>
      `No goal lay within the last bound. The search begins again at ${node} with bound ${bound}, the least f that was over.`,
    'step-select-queue': ({ node, side }) => `${node} leaves ${WORDS[side]?.en ?? 'OPEN'}, because it has waited longest.`,
    'step-select-stack': ({ node }) => `${node} leaves OPEN, because it is on top: the first of the deepest nodes.`,
    'step-select-best': ({ node, f, ties, tieBreak }) =>
      ties > 1
        ? `${node} leaves OPEN: ${number(ties)} nodes share the lowest f, ${f}, and ties go to ${WORDS[tieBreak].en}.`
        : `${node} leaves OPEN, because its f, ${f}, is the lowest there.`,
    'step-select-bounded': ({ node, g }) => `The search visits ${node}, at depth ${g}.`,
    'step-expand': ({ node, order }) => `${node} is not the goal, so it is expanded, the blank going ${spaced(order)} in turn.`,
    'step-cutoff': ({ node, g }) => `${node} is not the goal, but it is at the depth limit, ${g}, so it is not expanded.`,
    'step-add-queue': ({ node, parent, move }) => `${node} (${parent}, ${move}) joins the back of OPEN.`,
    'step-add-stack': ({ node, parent, move }) => `${node} (${parent}, ${move}) goes on top of OPEN, under any elder siblings.`,
    'step-add-best': ({ node, parent, move, worked }) => `${node} (${parent}, ${move}) joins OPEN with ${worked}.`,
    'step-add-bounded': ({ node, parent, move, worked, bound }) =>
      `${node} (${parent}, ${move}) has ${worked}, within the bound of ${bound}, so the search goes down to it.`,
    'step-over-bound': ({ node, parent, move, worked, bound }) =>
      `${node} (${parent}, ${move}) has ${worked}, over the bound of ${bound}, so it is not visited.`,
    'step-replace': ({ node, parent, move, other, f, otherF }) =>
      `${node} (${parent}, ${move}) is a better way to the board of ${other}: f is ${f}, not ${otherF}. It takes that node’s place in OPEN.`,
    'step-reopen': ({ node, parent, move, other, f, otherF }) =>
      `${node} (${parent}, ${move}) is a better way to the board of ${other}, in CLOSED: f is ${f}, not ${otherF}. The board is reopened.`,
    'step-drop-graph': ({ node, parent, move, other, otherList }) =>
      `${node} (${parent}, ${move}) is dropped, because ${other} in ${otherList} has the same board.`,
    'step-drop-path': ({ node, parent, move, other }) =>
      `${node} (${parent}, ${move}) is dropped, because it repeats ${other} on its own path.`,
    'step-drop-parent': ({ node, parent, move, other }) =>
      `${node} (${parent}, ${move}) is dropped, because it only undoes the last move, back to ${other}.`,
    'step-forget': ({ node, maxOpen }) => `${node} is forgotten: OPEN keeps only ${number(maxOpen)}, and its turn would come last.`,
    'step-return': ({ node }) => `Nothing is left to try below ${node}, so the search goes back up.`,
    'step-goal': ({ node, length, reason }) => `${node} is the goal, ${count(length, 'move')} from the start. ${reason}`,
    'step-meet': ({ node, other, length, reason }) =>
      `${node} has the same board as ${other}, from the other side. Their paths join in ${count(length, 'move')}. ${reason}`,
    'step-end': ({ reason }) => reason,
    'step-unsolvable': 'Nothing is left to search, and the goal was never met: this board is unsolvable.',
  },
  zh: {
    'code-start': ({ goalTest }) =>
      goalTest === 'generate' ? '若初始节点不是目标，把它放入 OPEN 表' : '把初始节点放入 OPEN 表',
    'code-start-both': '把初始节点和目标分别放入两个 OPEN 表',
    'code-while': '当 OPEN 表非空时：',
    'code-while-both': '当 OPEN 表非空时（每扩展完一层就换边）：',
    'code-select-queue': '把 OPEN 表队首的节点 n 移入 CLOSED 表',
    'code-select-stack': '把 OPEN 表栈顶的节点 n 移入 CLOSED 表',
    'code-select-best': ({ tieBreak }) => `把 f 最小的节点 n 移入 CLOSED 表；相同时取${WORDS[tieBreak].zh}`,
    'code-goal': '若 n 是目标，返回它的路径',
    'code-cutoff': ({ depthLimit }) => `若 n 的深度为 ${depthLimit}，不扩展它`,
    'code-children': ({ order }) => `对 n 的每个子节点 c（空格依次 ${spaced(order)}）：`,
    'code-replace': '若 c 已在 OPEN 或 CLOSED 表中且原 f 更大，删去原节点',
    'code-drop-graph': '若 c 已在 OPEN 或 CLOSED 表中，丢弃 c',
    'code-drop-path': '若 c 已在通向 n 的路径上，丢弃 c',
    'code-drop-parent': '若 c 就是 n 的父节点，丢弃 c',
    'code-add-queue': '把 c 加到 OPEN 表队尾',
    'code-add-stack': '把 c 放到 OPEN 表栈顶，排在先生成的兄弟之后',
    'code-add-best': ({ formula }) => `把 c 加入 OPEN 表，f = ${formula}`,
    'code-child-goal': '若 c 是目标，返回它的路径',
    'code-meet': '若另一边已到达 c，返回两段路径的连接',
    'code-prune': ({ maxOpen }) => `只保留 OPEN 表的前 ${number(maxOpen)} 个节点`,
    'code-bounds-ids': '令 f = g，界限依次取 0、1、2、…：',
    'code-bounds-idastar': ({ formula }) => `令 f = ${formula}，界限先取 f(初始)，再取超出它的最小 f：`,
    'code-iteration': '访问(初始节点)',
    'code-visit': '访问(n)：',
    'code-over-bound': '若 f(c) > 界限，跳过 c',
    'code-descend': '否则 访问(c)',
    'code-return': '回到 n 的父节点',

    'move-of-blank': ({ move }) => `空格${WORDS[move].zh}移`,
    'move-of-tile': ({ tile, move }) => `方块 ${tile} ${WORDS[move].zh}移`,
    'step-root': ({ node, worked }) => `初始节点 ${node} 进入 OPEN 表，${worked}。`,
    'step-root-backward': ({ node }) => `目标 ${node} 开始另一个反向进行的搜索。`,
    'step-root-bounded': ({ node, bound }) => `第一轮迭代从初始节点 ${node} 开始，界限为 ${bound}。`,
    'step-root-again': ({ node, bound }) => `上一个界限内没有目标。搜索从 ${node} 重新开始，界限提高到超出部分中最小的 f，即 ${bound}。`,
    'step-select-queue': ({ node, side }) => `${node} 等待最久，因此从${WORDS[side]?.zh ?? ' OPEN 表'}取出。`,
    'step-select-stack': ({ node }) => `${node} 位于栈顶，是最深节点中的第一个，因此从 OPEN 表取出。`,
    'step-select-best': ({ node, f, ties, tieBreak }) =>
      ties > 1
        ? `取出 ${node}：有 ${number(ties)} 个节点的 f 同为最小值 ${f}，相同时取${WORDS[tieBreak].zh}。`
        : `${node} 的 f 为 ${f}，在 OPEN 表中最小，因此被取出。`,
    'step-select-bounded': ({ node, g }) => `搜索访问深度为 ${g} 的 ${node}。`,
    'step-expand': ({ node, order }) => `${node} 不是目标，因此扩展它，空格依次向 ${spaced(order)} 移动。`,
    'step-cutoff': ({ node, g }) => `${node} 不是目标，但已到达深度限制 ${g}，因此不扩展。`,
    'step-add-queue': ({ node, parent, move }) => `${node}（${parent}，${move}）加到 OPEN 表队尾。`,
    'step-add-stack': ({ node, parent, move }) => `${node}（${parent}，${move}）放到 OPEN 表栈顶，排在先生成的兄弟之后。`,
    'step-add-best': ({ node, parent, move, worked }) => `${node}（${parent}，${move}）加入 OPEN 表，${worked}。`,
    'step-add-bounded': ({ node, parent, move, worked, bound }) =>
      `${node}（${parent}，${move}）的 ${worked}，没有超出界限 ${bound}，因此搜索向它深入。`,
    'step-over-bound': ({ node, parent, move, worked, bound }) =>
      `${node}（${parent}，${move}）的 ${worked}，超出界限 ${bound}，因此不访问。`,
    'step-replace': ({ node, parent, move, other, f, otherF }) =>
      `${node}（${parent}，${move}）以更好的路径到达了 ${other} 的棋盘：f 从 ${otherF} 降为 ${f}，于是在 OPEN 表中取代它。`,
    'step-reopen': ({ node, parent, move, other, f, otherF }) =>
      `${node}（${parent}，${move}）以更好的路径到达了 CLOSED 表中 ${other} 的棋盘：f 从 ${otherF} 降为 ${f}，于是重新打开。`,
    'step-drop-graph': ({ node, parent, move, other, otherList }) =>
      `${node}（${parent}，${move}）与 ${otherList} 表中的 ${other} 棋盘相同，因此丢弃。`,
    'step-drop-path': ({ node, parent, move, other }) => `${node}（${parent}，${move}）重复了自身路径上的 ${other}，因此丢弃。`,
    'step-drop-parent': ({ node, parent, move, other }) =>
      `${node}（${parent}，${move}）只是撤销上一步、回到 ${other}，因此丢弃。`,
    'step-forget': ({ node, maxOpen }) => `OPEN 表只保留 ${number(maxOpen)} 个节点，${node} 排在最后，因此被剪去。`,
    'step-return': ({ node }) => `${node} 之下已无可尝试的节点，搜索向上回溯。`,
    'step-goal': ({ node, length, reason }) => `${node} 就是目标，距初始节点 ${number(length)} 步。${reason}`,
    'step-meet': ({ node, other, length, reason }) =>
      `${node} 与另一边的 ${other} 棋盘相同，两段路径连成 ${number(length)} 步的解。${reason}`,
    'step-end': ({ reason }) => reason,
    'step-unsolvable': '已无节点可搜，始终没有遇到目标：这个棋盘无解。',
  },
});
