import { groupBy } from '#contract/rules/group-by';
import { has, type Cue } from '../structure/cue';
import { wordsOf } from '../structure/words';
import type { Source } from './brief';
import { KNOWN_PERIOD } from './cues';
import { cite, quoting, type Answerer, type Dossier, type Line } from './dossier';
import { fieldsCalled } from './fields';

const MOST_PASSAGES = 8;
const FILLER = new Set(['and', 'the', 'data', 'details', 'records', 'information', 'with', 'for']);

function cueOf(phrase: string): Cue {
  return wordsOf(phrase.toLowerCase())
    .map((word) => (word.length > 3 ? `${word.replace(/(?:s|ed|ing)$/, '')}*` : word))
    .join(' ');
}

function keywordsOf({ question }: Dossier): Cue[] {
  return (question.keywords ?? []).map(cueOf);
}

/** Paragraphs by how many of the keywords they and their heading hold, the best first. */
function rank(lines: Line[], cues: Cue[]): { lines: Line[]; score: number }[] {
  const body = lines.filter(({ kind }) => kind !== 'heading');
  const keyOf = ({ paper, passage }: Line): unknown => paper.document.passages[passage];
  const paragraph = groupBy(body, keyOf);
  return [...new Set(body.map(keyOf))]
    .map(paragraph)
    .map((own) => {
      const text = own.map(({ plain }) => plain).join('|');
      const inHeading = cues.some((cue) => has(own[0]?.heading.toLowerCase() ?? '', cue));
      const weights = cues.filter((cue) => has(text, cue)).map((cue) => (cue.includes(' ') ? 2 : 1));
      return { lines: own, score: weights.reduce((sum, weight) => sum + weight, Number(inHeading)) };
    })
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
}

/** What a language model is given to draft from. */
export function bestPassages(dossier: Dossier): Source[] {
  const { question, lines, item } = dossier;
  const options =
    'options' in question && question.type === 'multiple_choice'
      ? question.options.map(({ label }) => cueOf(label))
      : [];
  const ranked = rank(lines, [...keywordsOf(dossier), ...options, cueOf(item)].filter(Boolean));
  const pinned = ranked.filter(({ lines: [first] }) => first?.paper.isPinned).slice(0, MOST_PASSAGES / 2);
  return [...new Set([...pinned, ...ranked])].slice(0, MOST_PASSAGES).flatMap((passage) => cite(...passage.lines));
}

/** For a question in free text: a section named for it. A paragraph that only shares its words is too often wrong. */
export const namedSection: Answerer = (dossier) => {
  const { question, lines } = dossier;
  const cues = keywordsOf(dossier);
  if (question.type !== 'text' || question.short || cues.length === 0) return undefined;
  const field = fieldsCalled(lines, `(${cues.join(' | ')})`).find(
    ({ label, lines: [first] }) => first?.kind === 'heading' && first.index > 0 && wordsOf(label).length <= 4,
  );
  return field && { answer: field.value, sources: cite(...field.lines) };
};

/** The one period that is stated for the loop's kind of data. */
export const retention: Answerer = ({ lines, item }) => {
  const words = wordsOf(item.toLowerCase()).filter((word) => !FILLER.has(word));
  const periods = lines.filter(
    ({ kind, plain, isRow }) =>
      kind === 'body' &&
      has(plain, KNOWN_PERIOD) &&
      (isRow || has(plain, 'keep* | kept | retain* | retention | delet* | eras*')) &&
      words.some((word) => has(plain, cueOf(word))),
  );
  const [only] = periods;
  return only && periods.length === 1 ? quoting(cite(only)) : undefined;
};
