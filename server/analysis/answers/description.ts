import type { Question } from '#contract/questionnaire';
import { has, type Cue } from '../structure/cue';
import { plainForm, wordsOf } from '../structure/words';
import type { Draft, Source } from './brief';
import { DATA_CATEGORIES, DENIAL, PEOPLE, SPECIAL_CATEGORIES, STOCK_WORDS, SUBPROCESSORS } from './cues';
import { cite, type Answerer, type Dossier } from './dossier';
import { isTableHead } from './field-tables';
import { fieldsCalled, type Field } from './fields';
import { LABELS } from './labels';
import type { Entry } from './record/entries';
import { describesProcessing, readParticular, type Particular } from './record/particulars';

const GENERAL_TERMS =
  'A DPA lists what the vendor may handle for any customer. Check it against your own use, and add what is missing.';

const NOT_THE_SERVICE =
  'limitation | legal | scope and description | purpose of this | this (dpa | addendum | annex | policy) (sets | describes | governs | applies) | measures | as follows | to which this ~1 is attached';

function describesService({ label, value, lines: [first] }: Field): boolean {
  if (first && isTableHead(first)) return false;
  const own = wordsOf(value.replace(/(?<=\.)\n[^]*/, '')).filter(
    (word) => /^\p{Ll}/u.test(word) && !STOCK_WORDS.has(word),
  );
  return (
    own.length >= 2 &&
    !value.endsWith(':') &&
    !has(plainForm(label), SUBPROCESSORS) &&
    !has(plainForm(`${label} ${value}`), NOT_THE_SERVICE)
  );
}

export const service: Answerer = ({ lines }) => {
  const fields = fieldsCalled(lines, LABELS.service).filter(describesProcessing).filter(describesService);
  const [first] = fields.filter(({ lines: [label] }) => label?.inAnnex).concat(fields);
  if (!first) return undefined;
  const place = ({ lines: [label] }: Field): number => label?.index ?? 0;
  const together = fields
    .filter(
      (field) =>
        field.lines[0]?.paper === first.lines[0]?.paper &&
        place(field) >= place(first) &&
        place(field) < place(first) + 16,
    )
    .slice(0, 3);
  return {
    answer: together.map(({ label, value }) => `${label.replace(/[.:]$/, '')}: ${value}`).join('\n'),
    sources: together.flatMap((field) => cite(...field.lines)),
  };
};

/** A description of the activity knows better than the vendor's standard terms, so it is read first. */
function byPaper({ lines, dpa }: Dossier, particular: Particular): { entries: Entry[]; isTerms: boolean }[] {
  return [...new Set(lines.map(({ paper }) => paper))]
    .map((paper) => ({
      entries: readParticular(
        lines.filter((line) => line.paper === paper),
        particular,
      ),
      isTerms: paper.document === dpa?.document,
    }))
    .sort((one, other) => Number(one.isTerms) - Number(other.isTerms));
}

const citeEntries = (entries: Entry[]): Source[] => cite(...new Set(entries.flatMap(({ lines }) => lines)));

/** The options that some wording names. */
export function optionsNamed(cues: Record<string, Cue>, wordings: string[]): string[] {
  const parts = wordings.map(plainForm).filter((part) => !has(part, DENIAL));
  return Object.entries(cues).flatMap(([id, cue]) => (parts.some((part) => has(part, cue)) ? [id] : []));
}

function listed(
  dossier: Dossier,
  particular: Particular,
  cues: Record<string, Cue>,
): (Draft & { answer: string[] }) | undefined {
  for (const { entries, isTerms } of byPaper(dossier, particular)) {
    const answer = optionsNamed(
      cues,
      entries.map(({ text }) => text),
    );
    if (answer.length > 0)
      return { answer, sources: citeEntries(entries), notice: isTerms ? GENERAL_TERMS : undefined };
  }
  return undefined;
}

export const dataSubjects: Answerer = (dossier) => listed(dossier, 'people', PEOPLE);

/** The items of a list question that these of its picks stand for. */
export function picked(question: Question, ids: string[]): { id: string; label: string; pick: string }[] {
  const picks = (question.type === 'list' && question.picks) || [];
  return picks.filter(({ id }) => ids.includes(id)).map(({ id, label }) => ({ id, label, pick: id }));
}

export const dataCategories: Answerer = (dossier) => {
  const draft = listed(dossier, 'data', DATA_CATEGORIES);
  const items = picked(dossier.question, draft?.answer ?? []);
  return draft && items.length > 0 ? { ...draft, answer: items } : undefined;
};

/** Never "none": a vendor's terms cannot know what its customers will put in. */
export const specialCategories: Answerer = (dossier) =>
  listed(
    { ...dossier, lines: dossier.lines.filter(({ paper }) => paper.document !== dossier.dpa?.document) },
    'special',
    SPECIAL_CATEGORIES,
  );

export const purposes: Answerer = (dossier) => {
  const { entries = [] } = byPaper(dossier, 'purposes').find((paper) => paper.entries.length > 0) ?? {};
  if (entries.length === 0 || entries.some(({ text }) => text.length > 200)) return undefined;
  return {
    answer: entries.map(({ text }) => ({ id: crypto.randomUUID(), label: text })),
    sources: citeEntries(entries),
  };
};
