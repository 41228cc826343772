/** An exercise on paper: its questions, and the same with their answers. */
import { rulesLine, scores, working } from './questions.js';

/** @import { Sheet } from '../../lab/parts.js' */
/** @import { Panel } from './panel.js' */
/** @import { Question } from './questions.js' */

/** @param {{ board: number[][] }} holder */
const tilesOf = ({ board }) => board.map((row) => row.join(' ')).join(' / ');

/** @param {Panel} panel @param {Question} question */
function wording(panel, question) {
  const choice = question.choices[question.answer];
  if (question.ask === 'values') {
    return [`${panel.t('ask-values-title', choice)} ${tilesOf(choice)}, g ${choice.g}`, working(panel, question)];
  }
  const nodes = question.choices.map((each) =>
    `${panel.t('node', each)} (${panel.t('child-of', each)}): ${tilesOf(each)}, ${scores(panel, each, false)}`);
  return [`${panel.t('ask-next-title')} ${nodes.join('; ')}`, panel.explain(choice.reason)];
}

/** @param {Panel} panel @param {Question[]} questions @returns {Sheet[]} */
export function worksheets(panel, questions) {
  const columns = ['column-number', 'column-question', 'column-answer'].map((code) => ({ label: panel.t(code) }));
  const goal = tilesOf({ board: panel.view.goalBoard });
  const setting = panel.paragraph([panel.t('worksheet-puzzle', { start: tilesOf(panel.view), goal }), rulesLine(panel)]);
  const lines = [[undefined, setting, ''], ...questions.map((question, i) => [i + 1, ...wording(panel, question)])];
  const rows = lines.map((line) => line.map((value) => ({ value })));
  const unanswered = { columns: columns.slice(0, 2), rows: rows.map((row) => row.slice(0, 2)) };
  return [
    { name: 'worksheet', title: panel.t('worksheet'), ...unanswered },
    { name: 'answer-key', title: panel.t('answer-key'), columns, rows },
  ];
}
