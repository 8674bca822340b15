/** The account's own role towards an entity. Empty means that nobody has set it. */
export const ROLES = ['', 'Controller', 'Processor', 'Both'] as const;
export type Role = (typeof ROLES)[number];

export const CUSTOMER_ROLES: Role[] = ['Processor', 'Both'];
export const VENDOR_ROLES: Role[] = ['Controller', 'Both'];

export const ROLE_LABELS: Record<Role, string> = {
  '': 'Role not set',
  Controller: 'They process for us',
  Processor: 'We process for them',
  Both: 'Each processes for the other',
};
