import type { Match, Search } from '../grading/search';
import type { Wording } from '../languages/wording';
import type { Statement } from '../structure/contract';
import { findAll, has } from '../structure/cue';
import { casedForm, plainForm, wordsOf } from '../structure/words';

const ANY_WORD = '^';
const NUMBERING = /^(?:\(?\w{1,2}[.)] |[\d.]+\s)/;

/** No list of firms is kept: a name is a capitalised word that contracts do not use for anything else. */
function isName(word: string | undefined, { own }: Statement, w: Wording['subProcessors']): boolean {
  if (word === undefined || !/^\p{Lu}\p{L}/u.test(word)) return false;
  const plain = plainForm(word);
  // A party's label has left the normal form.
  return own.includes(plain) && !has(plain, w.notAName);
}

function namesInProse(statement: Statement, w: Wording['subProcessors']): boolean {
  const cased = casedForm(statement.text);
  return findAll(cased.toLowerCase(), w.beforeName).some(({ end }) =>
    isName(cased.slice(end).split(' ')[0], statement, w),
  );
}

function isEntry(statement: Statement, w: Wording['subProcessors']): boolean {
  const { text, isRow, leadIns, own } = statement;
  const cells = text.replace(NUMBERING, '').split('\t');
  if (isRow) return cells.slice(0, 2).some((cell) => isName(wordsOf(cell)[0], statement, w));
  const leadIn = leadIns.at(-1);
  if (leadIn && !has(leadIn.own, w.listHeading)) return false;
  const isListed = leadIn !== undefined || /^[^.]{2,40}(?:: | [–—-] | \()/.test(cells[0] ?? '');
  return isListed && isName(wordsOf(cells[0] ?? '')[0], statement, w) && !has(own, w.topic) && !has(own, w.duty);
}

/** Statements that name an actual sub-processor, as against a category such as "hosting providers". */
export function namedSubProcessors(search: Search, { subProcessors: w, common }: Wording): Match[] {
  const unless = [common.blank];
  const listed = search.find({ says: [ANY_WORD], labelled: w.listHeading, unless, loose: true });
  const inProse = search.find({ says: [w.beforeName], about: w.topic, unless, loose: true });
  return [
    ...search.find({ says: [w.legalForm], under: w.listHeading, unless: [...unless, w.duty], alsoIn: ['heading'] }),
    ...listed.filter(({ statement }) => isEntry(statement, w)),
    ...inProse.filter(({ statement }) => namesInProse(statement, w)),
  ];
}
