import type { Option } from '#contract/questionnaire';
import { has, type Cue } from '../structure/cue';
import { plainForm, wordsOf } from '../structure/words';
import type { Draft } from './brief';
import { DATA_CATEGORIES, DENIAL, LABELS, PEOPLE, SPECIAL_CATEGORIES, STOCK_WORDS, SUBPROCESSORS } from './cues';
import { cite, type Answerer, type Dossier } from './dossier';
import { fieldsCalled, type Field } from './fields';

const GENERAL_TERMS =
  'A DPA lists what the vendor may handle for any customer. Check it against your own use, and add what is missing.';

const NOT_THE_SERVICE =
  'limitation | legal | scope and description | purpose of this | this (dpa | addendum | annex | policy) (sets | describes | governs | applies) | measures | as follows';

function describesService({ label, value }: Field): boolean {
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
  const fields = fieldsCalled(lines, LABELS.service).filter(describesService);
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
function listed(
  { lines, dpa }: Dossier,
  label: Cue,
  cues: Record<string, Cue>,
): (Draft & { answer: string[] }) | undefined {
  const isTerms = (field: Field): boolean => field.lines[0]?.paper.document === dpa?.document;
  for (const field of fieldsCalled(lines, label).sort((one, other) => Number(isTerms(one)) - Number(isTerms(other)))) {
    const parts = field.value
      .split(/\n|\.\s/)
      .map(plainForm)
      .filter((part) => !has(part, DENIAL));
    const answer = Object.entries(cues).flatMap(([id, cue]) => (parts.some((part) => has(part, cue)) ? [id] : []));
    if (answer.length > 0)
      return { answer, sources: cite(...field.lines), notice: isTerms(field) ? GENERAL_TERMS : undefined };
  }
  return undefined;
}

export const dataSubjects: Answerer = (dossier) => listed(dossier, LABELS.people, PEOPLE);

export const dataCategories: Answerer = (dossier) => {
  const draft = listed(dossier, LABELS.data, DATA_CATEGORIES);
  const picks: Option[] = (dossier.question.type === 'list' && dossier.question.picks) || [];
  const items = picks.filter(({ id }) => draft?.answer.includes(id)).map(({ id, label }) => ({ id, label, pick: id }));
  return draft && items.length > 0 ? { ...draft, answer: items } : undefined;
};

/** Never "none": a vendor's terms cannot know what its customers will put in. */
export const specialCategories: Answerer = (dossier) =>
  listed(
    { ...dossier, lines: dossier.lines.filter(({ paper }) => paper.document !== dossier.dpa?.document) },
    LABELS.special,
    SPECIAL_CATEGORIES,
  );

export const purposes: Answerer = ({ lines }) => {
  const [field] = fieldsCalled(lines, '(the)? purposes | (the)? purpose (of (the)? processing | $)');
  const labels =
    field?.value
      .split(/\n|;\s/)
      .map((part) => part.replace(/^and\s|[.;,]$/g, ''))
      .filter((part) => !part.endsWith(':')) ?? [];
  if (!field || labels.length === 0 || labels.some((label) => label.length > 200)) return undefined;
  return { answer: labels.map((label) => ({ id: crypto.randomUUID(), label })), sources: cite(...field.lines) };
};
