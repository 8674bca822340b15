import type { UserType } from '#contract/rules/permissions';

/** Who a change is recorded against. Proviso's own changes have no user. */
export interface Author {
  accountId: string;
  userId: string | null;
  name: string | null;
  /** The connection's address. A request's actor is given it by the HTTP layer. */
  ip?: string;
  /** Present when the user acts through an API token. */
  apiToken?: { id: string; name: string };
}

/** The signed-in user behind a request. The account always comes from here, never from a body. */
export interface Actor extends Author {
  userId: string;
  name: string;
  /** Or the id of the API token that stands in for a session. */
  sessionId: string;
  type: UserType;
  mustChangePassword: boolean;
  mustSetUpTwoFactor?: boolean;
}

export function provisoIn(accountId: string): Author {
  return { accountId, userId: null, name: null };
}
