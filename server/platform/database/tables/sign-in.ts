import type { Provider } from '#contract/rules/sign-in';
import type { Json } from '../json';
import type { AccountRecord } from './columns';

interface OfUser {
  account_id: string;
  user_id: string;
}

export interface SignInTables {
  identities: AccountRecord & { user_id: string; provider: Provider; issuer: string; subject: string; label: string };
  second_factors: OfUser & {
    secret: string;
    /** Null until a first code has shown that the app holds the secret. */
    confirmed_at: string | null;
    /** The 30-second step of the last code accepted. No code of that step or an earlier one works again. */
    last_step: number;
  };
  recovery_codes: { user_id: string; code_hash: string };
  wrong_codes: { user_id: string; at: string };
  sign_in_tickets: {
    token_hash: string;
    kind: string;
    user_id: string | null;
    session_id: string | null;
    details: Json<unknown>;
    expires_at: string;
  };
}
