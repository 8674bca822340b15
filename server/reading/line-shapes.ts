const COUNTER = String.raw`(?:\d{1,3}|[a-zA-Z]|([a-z])\1|[ivx]{2,6}|[IVX]{2,6})`;
const MARKER = new RegExp(
  String.raw`^(?:\(${COUNTER}\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})(?:\.?\)|\.)|(?:\d{1,2}|[A-Z])(?:\.\d{1,2}){1,5}[.)]?)(?=\s|$)`,
);
const BULLET = /^(?:[•◦▪▫■●○‣⁃∙·➢►❖\ue000-\uf8ff]\s*|[-–—*+](?:\s+|$))/;
const DIVISION =
  /^(?:§ ?\d|(?:article|artikel|art[ií]culo|section|clause|cl[aá]usula|klausel|abschnitt|part|chapter|annexe?|anexo|anlage|anhang|appendix|ap[eé]ndice|schedule|exhibit|attachment|bijlage) (?:\d{1,2}|[ivx]{1,5}|[a-z])(?![\p{L}\d(]))/iu;
const LABEL = /^\p{Lu}[\p{L}\d ()/&’'.-]{0,40}:(?:\s|$)/u;
const CONTENTS_ENTRY = /(?:\. ?){4}\d+$/;
const MAX_HEADING_LENGTH = 120;

/** The number or letter that a clause or list item starts with: "3.2", "(a)", "iv.". */
export const markerOf = (line: string): string | undefined => MARKER.exec(line)?.[0];

export const bulletOf = (line: string): string | undefined => BULLET.exec(line)?.[0];

export const startsWithLabel = (line: string): boolean => LABEL.test(line);

export const startsWithDivision = (line: string): boolean =>
  DIVISION.test(line) && !startsLowerCase(line) && !/^\S+ [\d.]+ \p{Ll}/u.test(line);

export const startsLowerCase = (line: string): boolean => /^\p{Ll}/u.test(line);

export const endsSentence = (line: string): boolean => /[.!?:;]["”’»)\]]?$/.test(line.slice(-2));

/** Whether a list item may follow: "…; and", "…:", "…,". */
export const endsClause = (line: string): boolean =>
  endsSentence(line) || /(?:,|[;,] (?:and|or|and\/or|und|oder|sowie|et|ou|y|o|en|of))$/.test(line.slice(-10));

/** Whether a number that comes next belongs to a cross-reference. */
export const endsWithReference = (line: string): boolean =>
  /(?:§|\b(?:section|clause|article|paragraph|artikel|artículo|cláusula|ziffer|absatz)s?)$/i.test(line.slice(-12));

export const isUpperCase = (line: string): boolean => /\p{Lu}{3}/u.test(line) && !/\p{Ll}/u.test(line);

export const isTitleCase = (line: string): boolean =>
  !isUpperCase(line) &&
  !/(?:^| )\p{Ll}{5}/u.test(line) &&
  line.split(' ').length <= 12 &&
  !/ (?:is|are|will|must|may|has) /.test(line);

/** A heading may also be numbered without a point: "3 Security". */
export const headingNumberOf = (line: string): string | undefined =>
  markerOf(line) ?? /^\d{1,2}(?= \p{Lu})/u.exec(line)?.[0];

/** How deep a marker usually stands: "3." is 1, "3.2" is 2, "(a)" is 2 and "(ii)" is 3. */
export function depthOf(marker: string): number {
  if (/^\(?[ivx]{2,}/.test(marker)) return 3;
  if (/^\(?[a-z]/.test(marker)) return 2;
  return marker.split('.').filter((part) => /\w/.test(part)).length;
}

/** Whether a line could be a heading if its type sets it apart: short, and neither a sentence nor a lead-in. */
export function fitsHeading(line: string): boolean {
  if (line.length > MAX_HEADING_LENGTH || CONTENTS_ENTRY.test(line)) return false;
  const title = line.slice(markerOf(line)?.length).trim();
  if (!/\p{L}{2}/u.test(title) || /[,;]$/.test(title) || /^\p{Ll}+\b(?!\p{Lu})/u.test(title)) return false;
  return !/[.:]$/.test(title) || title.split(' ').length <= 6 || isTitleCase(title);
}

/** Whether a line that stands alone is a heading by its words only. */
export function readsAsHeading(line: string): boolean {
  if (!fitsHeading(line)) return false;
  if (startsWithDivision(line)) return !endsSentence(line) || line.length < 40;
  const marker = headingNumberOf(line);
  const title = line.slice(marker?.length).trim();
  if (/: \S/.test(title) || /\d{4}$/.test(title)) return false;
  if (isUpperCase(title)) return marker === undefined ? title.length > 5 : !/[a-z]/.test(marker);
  return /^(?:\d|[IVX]+\.)/.test(marker ?? '') && !endsSentence(title) && title.split(' ').length <= 8;
}
