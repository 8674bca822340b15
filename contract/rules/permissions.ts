/** Lowest first. Each type may do all that those before it may. */
export const USER_TYPES = ['read_only', 'user', 'admin', 'owner'] as const;
export type UserType = (typeof USER_TYPES)[number];

export function isAtLeast(type: UserType, needed: UserType): boolean {
  return USER_TYPES.indexOf(type) >= USER_TYPES.indexOf(needed);
}

/** A session's `user_permissions`: one flag for each level, by position. */
export function permissionFlags(type: UserType): boolean[] {
  return USER_TYPES.map((level) => isAtLeast(type, level));
}

export function isGranted(user: { user_id: string; user_permissions: boolean[] } | null, level: UserType): boolean {
  return Boolean(user?.user_id && user.user_permissions[USER_TYPES.indexOf(level)]);
}

export const NO_PERMISSION = 'You do not have permission to do this.';
