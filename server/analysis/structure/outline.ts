import type { DocumentText, PageRange } from '#contract/document';
import { GRAMMARS } from '../languages/grammars';
import type { Contract, Side } from './contract';
import { definitionIn } from './definitions';
import { Glossary } from './glossary';
import { LANGUAGES } from './grammar';
import { learnLabels } from './labels';
import { detectLanguage } from './language';
import { markerOf } from './numbering';
import { markRegions } from './regions';
import { type Line, readStatements } from './statements';
import { wordsOf } from './words';

/** A passage that runs over the range's edge is cut there, so that no quote comes from outside it. */
function linesIn({ text, passages, pages }: DocumentText, range: PageRange | null): Line[] {
  const chosen = range ? pages.filter(({ number }) => number >= range.start_page && number <= range.end_page) : [];
  const from = range ? (chosen[0]?.start ?? 0) : 0;
  const to = range ? (chosen.at(-1)?.end ?? 0) : text.length;
  return passages.flatMap((whole, index) => {
    const passage = { ...whole, start: Math.max(whole.start, from), end: Math.min(whole.end, to) };
    return passage.start < passage.end ? [{ index, passage, text: text.slice(passage.start, passage.end) }] : [];
  });
}

/** Reads a document's structure: its language, its statements, and who is who. */
export function outline(document: DocumentText, range: PageRange | null): Contract {
  const lines = linesIn(document, range);
  const detectedLanguage = detectLanguage(
    document.text.slice(lines[0]?.passage.start ?? 0, lines.at(-1)?.passage.end ?? 0),
  );
  const language = LANGUAGES.find((supported) => supported === detectedLanguage) ?? 'en';
  const grammar = GRAMMARS[language];

  const labels = learnLabels(
    lines.map(({ text }) => text),
    grammar,
  );
  const glossary = new Glossary(grammar, labels);
  for (const { text, passage } of lines) {
    const definition = definitionIn(text.slice(markerOf(text, passage, '').length), grammar, false);
    if (definition) glossary.define(definition.term, wordsOf(definition.meaning));
  }

  const statements = readStatements(lines, grammar, glossary);
  markRegions(statements, grammar);
  const labelsOf = (side: Side): string[] => [...labels].filter(([, its]) => its === side).map(([label]) => label);
  return {
    document,
    detectedLanguage,
    language,
    statements,
    labels: { controller: labelsOf('controller'), processor: labelsOf('processor') },
  };
}
