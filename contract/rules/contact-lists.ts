export const CONTACT_LIST_IDS = [
  'entity_main',
  'entity_breach',
  'entity_subprocessor',
  'entity_dpo',
  'entity_eu_rep',
] as const;
export type ContactListId = (typeof CONTACT_LIST_IDS)[number];

/** Every entity has each of these lists. */
export const CONTACT_LISTS: Record<ContactListId, { name: string; desc: string }> = {
  entity_main: { name: 'Point of contact', desc: 'Who to write to when nobody else is named.' },
  entity_breach: { name: 'Breach contacts', desc: 'Who must hear of a personal data breach.' },
  entity_subprocessor: { name: 'Sub-processor notices', desc: 'Who is told of a new sub-processor.' },
  entity_dpo: { name: 'Data protection officer', desc: 'Their DPO, under Article 37.' },
  entity_eu_rep: { name: 'EU representative', desc: 'Their representative, under Article 27.' },
};

/** A contact has at least one of the two. */
export function contactName({ name, email }: { name: string; email: string }): string {
  return name || email;
}
