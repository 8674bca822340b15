import type { Concern } from '../reports/report';
import { capitalised } from '../writing/free-text';
import { chapter, introduced, type Part } from '../writing/prose';
import { counted } from '../writing/words';

export const unansweredQuestions: Concern = ({ flow }) => {
  const count = flow.questions.filter(({ value }) => !value).length;
  return count > 0
    ? [capitalised(`${counted(count, 'question')} ${count === 1 ? 'is' : 'are'} not yet answered: see “Open points”.`)]
    : [];
};

const table: Part = ({ flow }) => {
  const rows = flow.sections.flatMap(({ section, questions, status }) => {
    const open = questions.filter(({ value }) => !value).map(({ displayNumber, text }) => `${displayNumber} ${text}`);
    if (open.length < questions.length) return open.length > 0 ? [[section.title, open.join('\n')]] : [];
    return [
      [
        section.title,
        status === 'locked' ? 'The whole section, which waits for earlier answers.' : 'The whole section.',
      ],
    ];
  });
  return rows.length > 0
    ? [{ kind: 'table', headings: ['Section', 'Still to be answered'], shares: [0.3, 0.7], rows }]
    : [];
};

export const openPoints = chapter(
  'Open points',
  '',
  introduced('The assessment is incomplete until these parts of its questionnaire are answered.', table),
);
