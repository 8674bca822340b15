/** The form in which names are compared and sorted: without case or accents. SQLite's `lower()` folds ASCII only. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
