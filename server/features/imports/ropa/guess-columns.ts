import { groupBy } from '#contract/rules/group-by';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { isCore, wordsOf } from './headings/read-label';
import type { Meaning } from './headings/vocabulary';
import { isYesNo } from './join-answers';
import type { Part, Source } from './layouts/found';

interface Guess {
  meaning: Meaning;
  field: keyof typeof ROPA_LABELS;
  heading: RegExp;
  value?: RegExp;
}

/** Too weak to find the headings by, since answers use these words too, but enough for a field that has no column. */
const GUESSES: Guess[] = [
  {
    meaning: 'basis',
    field: 'lawful_basis',
    heading: /\b(?:lawful|basis|grounds?|grundlage)\b/,
    value:
      /^(?:consent(?:ement)?|contra(?:ct|t)|vertrag|einwilligung)$|legal obligation|obligation legale|legitimate interest|interets? legitime|berechtigte\w* interesse|public task|\b6 (?:abs )?1 (?:lit )?[a-f]\b/,
  },
  {
    meaning: 'retention',
    field: 'retention_schedule',
    heading: /\b(?:keep|kept|retain\w*|duration|duree|dauer|frist)\b/,
    value: /\b\d+ (?:years?|yrs?|months?|days?|ans?|mois|jours?|jahre?n?|monate?n?|tage?n?)\b/,
  },
  {
    meaning: 'security',
    field: 'toms',
    heading: /secur|protect|encrypt|access control|chiffrement|verschlussel|schutz(?!er|hin)/,
  },
  {
    meaning: 'recipients',
    field: 'recipients',
    heading: /\bshar(?:ed?|ing)\b|\b(?:sent|passed) to|who (?:sees|gets)|partage|transmis|communique|weitergeg/,
  },
  {
    meaning: 'subjects',
    field: 'data_subjects',
    heading:
      /^(?:who|whom|qui|wer)\b.*\b(?:about|affect\w*|concern\w*|betroffen)|^(?:people|personnes|personen|population|public)\b/,
  },
  {
    meaning: 'data',
    field: 'personal_data_processed',
    heading:
      /^(?:what|quelles?|was)\b.*\b(?:hold|held|collect\w*|record\w*|stored?|erhoben)\b|\b(?:data|information|daten)$/,
  },
  { meaning: 'department', field: 'activity_owner', heading: /\b(?:department|team|abteilung)\b/ },
];

const LONGEST_NAME = 80;

/** Gives a meaning to columns whose headings have none, where their field would else stay empty, and says so. */
export function guessColumns(part: Part, isChosen: (source: Source) => boolean): void {
  const piecesOf = groupBy(
    part.activities.flatMap(({ pieces }) => pieces),
    ({ source }) => source,
  );
  const textsOf = (source: Source): string[] => piecesOf(source).map(({ cell }) => cell.text);
  const spelt = part.sources.filter((source) => !textsOf(source).every(isYesNo));
  const has = (...any: Meaning[]): boolean => spelt.some(({ meaning }) => meaning && any.includes(meaning));
  const unknown = (): Source[] => spelt.filter((source) => !source.meaning && !isChosen(source));
  if (spelt.filter(({ meaning }) => isCore(meaning)).length < 2) return;

  function take(source: Source, meaning: Meaning, field: Guess['field']): void {
    source.meaning = meaning;
    const message = `“${source.label}” is no heading that Proviso knows, and is taken for “${ROPA_LABELS[field]}”.`;
    part.remarks.push({ place: '', message });
  }

  for (const { meaning, field, heading, value } of GUESSES.filter((one) => !has(one.meaning))) {
    const fits = (source: Source): boolean =>
      heading.test(wordsOf(source.label)) ||
      textsOf(source).filter((text) => value?.test(wordsOf(text))).length > textsOf(source).length / 2;
    for (const source of unknown().filter(fits)) take(source, meaning, field);
  }

  if (part.layout === 'form' || has('name', 'bareName')) return;
  const name = unknown().find((source) =>
    textsOf(source).every((text) => /\p{L}{3}/u.test(text) && text.length <= LONGEST_NAME),
  );
  // A purpose or a client names a row well enough, unless the table opens with a column that tells all rows apart.
  const opens = name === spelt.find(({ meaning }) => meaning !== 'reference' && meaning !== 'department');
  const isKey = name && opens && new Set(textsOf(name)).size === Math.max(2, part.activities.length);
  if (name && (isKey || !has('purpose', 'operations', 'controller'))) take(name, 'bareName', 'activity_name');
}
