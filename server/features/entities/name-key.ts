import { fold } from '#contract/rules/fold';

const LEGAL_FORMS = new Set(
  'ab ag aps as bv co company corp corporation gmbh inc incorporated kg limited llc llp lp ltd nv oy plc pte pty sa sarl sas se sl spa srl the ug'.split(
    ' ',
  ),
);

/** The same for "Example Hosting GmbH" and "EXAMPLE-HOSTING". Empty for a name that is only a legal form. */
export function nameKey(name: string): string {
  const words =
    fold(name)
      .replaceAll('.', '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !LEGAL_FORMS.has(word)).join('');
}
