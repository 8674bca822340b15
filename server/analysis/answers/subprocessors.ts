import { has } from '../structure/cue';
import { plainForm } from '../structure/words';
import { SUBPROCESSORS } from './cues';
import { asProse, cite, citeFinding, quoting, type Answerer, type Line } from './dossier';

const LONGEST_ENTRY = 220;
const SAYS_WHERE = /\w\.[a-z]{2,}\/|www\.|\b(?:page|website|request)\b/i;
const FIRM = /\b(?:Inc|Ltd|Limited|LLC|PBC|GmbH|SAS|SARL|B\.V)\b/;
const DUTY = 'shall | will | must | may | agrees';

const isHead = ({ paper, passage, text }: Line): boolean =>
  paper.document.passages[passage]?.level === 1 ||
  has(plainForm(text), `^ (name | ${SUBPROCESSORS})`) ||
  /^(?:company|entity|vendor|provider)(?: name)?\t/i.test(text);

/** A row's nearest heading is its table's head, so the one above that counts too. */
function standsUnderSubprocessors({ paper, headings, isRow }: Line): boolean {
  return (
    paper.listsSubprocessors ||
    has(
      headings
        .split('/')
        .slice(isRow ? -2 : -1)
        .join('/'),
      SUBPROCESSORS,
    )
  );
}

/** Where each sub-processor has a section of its own. */
function firmHeadings(lines: Line[]): Line[] {
  return lines.filter(
    ({ kind, text }, at) =>
      kind === 'heading' &&
      FIRM.test(text) &&
      has(lines[at + 1]?.headings.split('/').slice(-3, -1).join('/') ?? '', SUBPROCESSORS),
  );
}

/** The rows of a table of sub-processors, or the entries of a list of them. */
export function subprocessorEntries(lines: Line[]): Line[] {
  const under = lines.filter((line) => line.kind !== 'heading' && standsUnderSubprocessors(line));
  const rows = under.filter((line) => line.isRow && !isHead(line));
  const items = under.filter(
    ({ paper, passage, text, normal, leadIns }) =>
      paper.document.passages[passage]?.kind === 'item' &&
      text.length <= LONGEST_ENTRY &&
      /^\p{Lu}[^:(–—]{1,50}(?:[:(–—]| - )/u.test(asProse(text)) &&
      !has(plainForm(text), `${DUTY} | ${SUBPROCESSORS}`) &&
      (leadIns.length === 0 ||
        has(
          normal,
          `(following | folgende* | volgende | siguientes) ~3 (${SUBPROCESSORS}) | (${SUBPROCESSORS}) (are | include | suivants)`,
        )),
  );
  const entries = [rows, items.length < 2 ? [] : items].find((found) => found.length > 0) ?? firmHeadings(lines);
  return entries.filter(({ paper }) => paper === entries.at(-1)?.paper);
}

export function nameInEntry({ text, isRow }: Line): string {
  return (isRow ? text.replace(/^\d+\.?\t/, '') : asProse(text)).split(/\t|[:(–—]| - /)[0]?.trim() ?? '';
}

export const subprocessors: Answerer = (dossier) => {
  const entries = subprocessorEntries(dossier.lines).slice(0, 100);
  if (dossier.question.type === 'list') {
    const names = new Set(entries.map(nameInEntry));
    const answer = [...names].flatMap((label) => (label ? [{ id: crypto.randomUUID(), label }] : []));
    return answer.length > 0 ? { answer, sources: cite(...entries) } : undefined;
  }
  if (entries.length > 0)
    return { answer: entries.map(({ text }) => asProse(text)).join('\n'), sources: cite(...entries) };
  const id = 'subprocessing_existing_subprocrs';
  const pointer = dossier.dpa?.findings.clauses[id].evidence.find(
    ({ element, quote }) => element === 'b' && SAYS_WHERE.test(quote) && /\blist/i.test(quote),
  );
  return pointer && quoting(citeFinding(dossier, id, [pointer]));
};
