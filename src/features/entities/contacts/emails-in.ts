import { contactFields } from '#contract/contacts';

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g;
const FOR_PRIVACY = /^(?:dpo|dpa|privacy|gdpr|data.?protection|datenschutz|legal|security)/;

/** The addresses that a contract gives, those meant for data protection first. */
export function emailsIn(text: string): string[] {
  return [...new Set(text.match(EMAIL)?.map((email) => email.toLowerCase()))]
    .filter((email) => contactFields.shape.email.safeParse(email).success)
    .toSorted((one, other) => Number(FOR_PRIVACY.test(other)) - Number(FOR_PRIVACY.test(one)));
}
