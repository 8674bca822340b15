import type { Block } from '#server/platform/documents/blocks';
import { setAsProse } from './free-text';
import type { Scope } from './scope';
import { asName, gap, phraseOf } from './words';

/** A piece of a report. It is empty where its questions are not asked, and so is a heading over empty parts. */
export type Part = (scope: Scope) => Block[];
export type Sentence = (scope: Scope) => string;

export function all(...parts: Part[]): Part {
  return (scope) => parts.flatMap((part) => part(scope));
}

function under(opening: (scope: Scope) => Block[], parts: Part[]): Part {
  return (scope) => {
    const blocks = all(...parts)(scope);
    return blocks.length > 0 ? [...opening(scope), ...blocks] : [];
  };
}

export function chapter(text: string, source: string, ...parts: Part[]): Part {
  const caption: Block[] = source ? [{ kind: 'caption', text: source }] : [];
  return under(() => [{ kind: 'heading', level: 1, text }, ...caption], parts);
}

export function topic(text: string, ...parts: Part[]): Part {
  return under(() => [{ kind: 'heading', level: 2, text }], parts);
}

export function point(text: string, ...parts: Part[]): Part {
  return under(() => [{ kind: 'heading', level: 3, text }], parts);
}

/** Words that lead into the parts, and are left out with them. */
export function introduced(text: string, ...parts: Part[]): Part {
  return under(() => [{ kind: 'paragraph', text }], parts);
}

/** The parts once for each item of a list, under the item's name. */
export function forEach(listId: string, level: 2 | 3, ...parts: Part[]): Part {
  const round = under(({ name }) => [{ kind: 'heading', level, text: asName(name) }], parts);
  return (scope) => scope.each(listId).flatMap(round);
}

export function together(...sentences: Sentence[]): Sentence {
  return (scope) =>
    sentences
      .map((sentence) => sentence(scope))
      .filter(Boolean)
      .join(' ')
      .replace(/(?<!\.)\.\.(?= |$)/g, '.');
}

export function paragraph(...sentences: Sentence[]): Part {
  return (scope) => {
    const text = together(...sentences)(scope);
    return text ? [{ kind: 'paragraph', text }] : [];
  };
}

function sentenceOn(questionId: string, write: Sentence): Sentence {
  return (scope) => {
    const live = scope.find(questionId);
    if (!live) return '';
    return live.value ? write(scope) : gap(live);
  };
}

/** A sentence with the answer in place of `{}`, or another for “none”. */
export function says(questionId: string, pattern: string, ifNone = ''): Sentence {
  return sentenceOn(questionId, (scope) => {
    const phrase = phraseOf(scope.find(questionId));
    return phrase ? pattern.replace('{}', () => phrase) : ifNone;
  });
}

/** A sentence for each option of a single choice. */
export function chosen(questionId: string, sentences: Record<string, string>): Sentence {
  return sentenceOn(questionId, (scope) => {
    const [option] = scope.items(questionId);
    const sentence = option && sentences[option.id];
    if (!sentence) throw new Error(`The report has no sentence for ${questionId}: ${option?.id}`);
    return sentence;
  });
}

/** A person's own words, after a lead unless a heading says what they are about. */
export function told(questionId: string, lead?: string): Part {
  return (scope) => {
    const text = scope.text(questionId);
    return text ? setAsProse(text, lead) : paragraph(sentenceOn(questionId, () => ''))(scope);
  };
}

export function bullets(questionId: string, lead: string, ifNone: string): Part {
  return (scope) => {
    const items = scope.items(questionId).map(({ label }) => asName(label));
    if (items.length === 0) return paragraph(sentenceOn(questionId, () => ifNone))(scope);
    return [
      { kind: 'paragraph', text: `${lead}:` },
      { kind: 'list', items },
    ];
  };
}

/** For a list that a table or headings set out: it speaks only when they have nothing to show. */
export function ifEmpty(listId: string, sentence: string): Part {
  return paragraph(sentenceOn(listId, (scope) => (scope.isNone(listId) ? sentence : '')));
}

/** Runs a first paragraph on from the sentences before it. */
export function runOn(opening: Sentence, part: Part): Part {
  return (scope) => {
    const [first, ...rest] = part(scope);
    if (first?.kind !== 'paragraph') return all(paragraph(opening), part)(scope);
    return [{ kind: 'paragraph', text: `${together(opening)(scope)} ${first.text}`.trim() }, ...rest];
  };
}
