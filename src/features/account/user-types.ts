import type { UserType } from '#contract/rules/permissions';

export const USER_TYPE_WORDS: Record<UserType, { label: string; hint: string }> = {
  read_only: { label: 'Read-only', hint: 'Reads and exports everything; changes nothing.' },
  user: { label: 'User', hint: 'Also uploads, edits and analyses.' },
  admin: { label: 'Administrator', hint: 'Also manages settings, company details and users.' },
  owner: { label: 'Owner', hint: 'Also adds other owners.' },
};
