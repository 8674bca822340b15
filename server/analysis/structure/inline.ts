const REFERENCE_TITLE =
  /(?<=(?:\d\.\d{1,2}|(?:[Ss]ections?|[Cc]lauses?|[Pp]aragraphs?) \d{1,2})(?:\(\w\))?) ?\(\p{Lu}[^()]{3,80}\)/gu;
const INLINE_ITEM = /(?<=[^\d)] )\((?:[a-h]|[ivx]{1,4})\) |; /;
const MOST_ITEMS = 16;
const LABEL = /^(\p{Lu}[^:\t.;]{2,70})(?:: |\t| [–—-] )\S/u;

/** "See Section 4.2 (Right to Object)" grants no right, so cues must not see the title. */
export function withoutReferenceTitles(text: string): string {
  return text.includes('(') ? text.replace(REFERENCE_TITLE, '') : text;
}

/** A sentence's opening words and then its inline items, without their letters. */
export function inlineItems(text: string): string[] {
  const pieces = text.split(INLINE_ITEM).filter(Boolean);
  return pieces.length <= MOST_ITEMS ? pieces : [text];
}

/** The words before the colon in "Duration: the term of the agreement". */
export function labelOf(text: string): string | null {
  return LABEL.exec(text)?.[1] ?? null;
}
