import { fold } from '#contract/rules/fold';

const LEGAL_FORMS = new Set(
  'ab ag aps as bv co company corp corporation gmbh inc incorporated kg limited llc llp lp ltd nv oy plc pte pty sa sarl sas se sl spa srl the ug'.split(
    ' ',
  ),
);

function wordsOf(name: string): string[] {
  return (
    fold(name)
      .replaceAll('.', '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const tellingWords = (name: string): string[] => wordsOf(name).filter((word) => !LEGAL_FORMS.has(word));

export function hasLegalForm(name: string): boolean {
  return wordsOf(name).some((word) => LEGAL_FORMS.has(word));
}

/** The same for "Example Hosting GmbH" and "EXAMPLE-HOSTING". Empty for a name that is only a legal form. */
export function nameKey(name: string): string {
  return tellingWords(name).join('');
}

/** The keys of the name's shorter forms: "fern" and "ferncloud" for "Fern Cloud Services Ltd". */
export function shorterKeys(name: string): string[] {
  const words = tellingWords(name);
  return words.slice(1).map((_, index) => words.slice(0, index + 1).join(''));
}
