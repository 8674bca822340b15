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

export function hasLegalForm(name: string): boolean {
  return wordsOf(name).some((word) => LEGAL_FORMS.has(word));
}

/** The same for "Example Hosting GmbH" and "EXAMPLE-HOSTING". Empty for a name that is only a legal form. */
export function nameKey(name: string): string {
  return wordsOf(name)
    .filter((word) => !LEGAL_FORMS.has(word))
    .join('');
}
