import type { AccountUser } from '#contract/account';
import type { Session } from '#contract/auth';
import { isGranted, USER_TYPES, type UserType } from '#contract/rules/permissions';

export const USER_TYPE_WORDS: Record<UserType, { label: string; hint: string }> = {
  read_only: { label: 'Read-only', hint: 'Reads and exports; changes nothing.' },
  user: { label: 'User', hint: 'Also uploads, edits and sends notices.' },
  admin: { label: 'Administrator', hint: 'Also manages settings and users.' },
  owner: { label: 'Owner', hint: 'Also manages billing and owners.' },
};

/** Nobody grants more than they have. */
export function grantableTypes(session: Session | null): { value: UserType; label: string; hint: string }[] {
  return USER_TYPES.filter((type) => isGranted(session, type)).map((value) => ({ value, ...USER_TYPE_WORDS[value] }));
}

export function isOnlyOwner(user: AccountUser, users: AccountUser[]): boolean {
  return users.every((other) => (other.type === 'owner') === (other.user_id === user.user_id));
}
