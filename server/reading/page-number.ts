const PAGE_WORD = String.raw`(?:page|seite|p[aá]gina|p[aá]g\.|blad|p\.)`;
const TOTAL = String.raw` ?(?:/|of|von|sur|de|van) ?\d{1,4}| \| ?p ?a ?g ?e`;
const PAGE_NUMBER = new RegExp(
  String.raw`^[-–—[ ]{0,8}(?:${PAGE_WORD} ?)?(?:\d{1,4}|[ivx]{1,4})(?:${TOTAL})?[-–—\] ]*$`,
  'i',
);

export const isPageNumber = (line: string): boolean => PAGE_NUMBER.test(line);
