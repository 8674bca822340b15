import { diffArrays, diffWordsWithSpace, type Change } from 'diff';

const LINES = 'p, h1, h2, h3, li, td, th, div';
/** Beyond this, two passages have too little in common for a comparison of words to help. */
const MOST_EDITS = 400;

export type Part = Pick<Change, 'value' | 'added' | 'removed'>;

export interface Difference {
  /** The heading that it stands under. */
  heading: string;
  parts: Part[];
}

function linesOf(html: string): { text: string; isHeading: boolean }[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const lineBreak of body.querySelectorAll('br')) lineBreak.replaceWith('\n');
  const innermost = [...body.querySelectorAll(LINES)].filter((line) => !line.querySelector(LINES));
  return (innermost.length > 0 ? innermost : [body])
    .map((line) => ({ text: line.textContent.trim(), isHeading: line.matches('h1, h2, h3') }))
    .filter(({ text }) => text);
}

function compareWords(before: string, after: string): Part[] {
  const whole = [
    { value: `${before}\n`, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? whole;
}

/** The passages whose words differ. Formatting and the anchors of comments do not count. */
export function compareTexts(beforeHtml: string, afterHtml: string): Difference[] {
  const chunks = diffArrays(linesOf(beforeHtml), linesOf(afterHtml), {
    comparator: (one, other) => one.text === other.text,
  });
  const passages = [{ heading: '', before: '', after: '' }];
  for (const { value, added, removed } of chunks) {
    const [passage] = passages.slice(-1);
    const text = value.map((line) => line.text).join('\n');
    if (passage && removed) passage.before = text;
    else if (passage && added) passage.after = text;
    else {
      const heading = value.findLast(({ isHeading }) => isHeading)?.text ?? passage?.heading ?? '';
      passages.push({ heading, before: '', after: '' });
    }
  }
  return passages
    .filter(({ before, after }) => before || after)
    .map(({ heading, before, after }) => ({ heading, parts: compareWords(before, after) }));
}
