import type { Suggestion } from '#contract/questionnaire';
import { spellList } from '#contract/rules/spell-list';
import type { Block } from '#server/platform/documents/blocks';
import { all, chapter, introduced, paragraph, type Part } from '../writing/prose';
import { asName, labelOf } from '../writing/words';

/** By the words with which a question cites them. */
const AUTHORITIES = {
  '2002/58': 'Directive 2002/58/EC, on privacy and electronic communications',
  '2021/914': 'Commission Implementing Decision (EU) 2021/914, on standard contractual clauses',
  'C-311/18': 'Court of Justice of the EU, Case C-311/18 (Schrems II)',
  'C-252/21': 'Court of Justice of the EU, Case C-252/21 (Meta Platforms)',
  'C-621/22': 'Court of Justice of the EU, Case C-621/22 (KNLTB)',
  WP243: 'Article 29 Working Party, guidelines on data protection officers (WP243 rev.01)',
  WP248: 'Article 29 Working Party, guidelines on data protection impact assessments (WP248 rev.01)',
  '2/2018': 'European Data Protection Board, Guidelines 2/2018, on the derogations of Article 49',
  '01/2020': 'European Data Protection Board, Recommendations 01/2020, on measures that supplement transfer tools',
  '02/2020': 'European Data Protection Board, Recommendations 02/2020, on essential guarantees for surveillance',
  '05/2021': 'European Data Protection Board, Guidelines 05/2021, on what counts as a transfer',
  '1/2024': 'European Data Protection Board, Guidelines 1/2024 (version 1.0), on legitimate interests',
};

const list = (items: string[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);

const law: Part = (scope) => {
  const cited = scope.flow.questions.map(({ question }) => question.legal_source).join();
  return list([
    ...(scope.is('regime', 'uk') ? [] : ['Regulation (EU) 2016/679 (the GDPR)']),
    ...(scope.is('regime', 'eu')
      ? []
      : [
          'The UK GDPR. Articles are cited here by their EU numbers, which differ in places, and EU guidance does not bind the UK.',
        ]),
    ...Object.entries(AUTHORITIES).flatMap(([cite, title]) => (cited.includes(cite) ? title : [])),
  ]);
};

function placeIn(name: string, origins: Suggestion['sources']): string {
  const pages = [...new Set(origins.flatMap((origin) => (origin.name === name && origin.page) || []))];
  if (pages.length === 0) return name;
  return `${name}, ${pages.length > 1 ? 'pages' : 'page'} ${spellList(pages.toSorted((a, b) => a - b).map(String))}`;
}

const suggested: Part = ({ flow }) => {
  const rows = flow.questions.flatMap((live) => {
    const origins = live.value ? (live.answer?.ai_suggested_answers.flatMap((each) => each.sources) ?? []) : [];
    const places = new Set(origins.map(({ name }) => placeIn(name, origins)));
    const about = [...live.within.map(({ label }) => asName(label)), labelOf(live)].join(': ');
    return places.size > 0 ? [[about, [...places].join('\n')]] : [];
  });
  return rows.length > 0 ? [{ kind: 'table', headings: ['Answer', 'Suggested from'], shares: [0.5, 0.5], rows }] : [];
};

/** `authorship` says who worded the report. */
export function sources(documents: string[], authorship: string): Part {
  const answeredBy = paragraph(
    ({ flow }) => {
      const names = new Set(flow.questions.flatMap(({ value, answer }) => (value && answer ? answer.answered_by : [])));
      return names.size > 0 ? `This report rests on answers given by ${spellList([...names])}.` : '';
    },
    () => authorship,
  );
  return chapter(
    'Sources',
    '',
    all(
      answeredBy,
      introduced('These documents were attached to the assessment:', () => list(documents)),
      introduced('These answers began as suggestions, which a person accepted or edited:', suggested),
      introduced('The questions follow this law and guidance:', law),
    ),
  );
}
