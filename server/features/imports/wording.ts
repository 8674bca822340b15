const SAMPLE_LENGTH = 80;

export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`.replaceAll('\n', ' ');

export const listOf = (names: string[]): string => names.map((name) => `“${name}”`).join(', ');

/** A warning that ends in a list, or none if the list is empty. */
export const said = (names: string[], sentence: string): string[] =>
  names.length > 0 ? [`${sentence}: ${listOf(names)}.`] : [];

export const sampleOf = (texts: string[]): string =>
  [...new Set(texts)].join(' · ').replaceAll('\n', ' ').slice(0, SAMPLE_LENGTH);

export const firstOf = (texts: string[], most: number): string =>
  texts.slice(0, most).map(quoted).join(', ') + (texts.length > most ? ` and ${texts.length - most} more` : '');
