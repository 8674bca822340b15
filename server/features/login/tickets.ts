import type { LoginMethod, Provider } from '#contract/rules/sign-in';
import { now, secondsFromNow } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { hashToken, newToken } from '#server/platform/tokens';

/** What the server must remember between two calls of one sign-in, which may reach different processes. */
interface Details {
  provider: { provider: Provider; redirectUri: string; verifier: string; state: string; nonce: string };
  second_factor: { method: LoginMethod; passwordMark: string };
  cross_origin: { origin: string };
}
type Kind = keyof Details;

const LIFETIME_SECONDS: Record<Kind, number> = { provider: 600, second_factor: 300, cross_origin: 60 };

/** A ticket goes with the user or session that it names. */
interface Ticket<Of extends Kind> {
  userId?: string;
  sessionId?: string;
  details: Details[Of];
}

export async function issueTicket<Of extends Kind>(
  db: Db,
  kind: Of,
  { userId, sessionId, details }: Ticket<Of>,
): Promise<{ token: string; expires: string }> {
  const [token, expires] = [newToken(), secondsFromNow(LIFETIME_SECONDS[kind])];
  await db.deleteFrom('sign_in_tickets').where('expires_at', '<', now()).execute();
  await db
    .insertInto('sign_in_tickets')
    .values({
      token_hash: hashToken(token),
      kind,
      user_id: userId ?? null,
      session_id: sessionId ?? null,
      details: toJson<unknown>(details),
      expires_at: expires,
    })
    .execute();
  return { token, expires };
}

export async function readTicket<Of extends Kind>(db: Db, kind: Of, token: string): Promise<Ticket<Of> | undefined> {
  const row = await db
    .selectFrom('sign_in_tickets')
    .selectAll()
    .where('token_hash', '=', hashToken(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', now())
    .executeTakeFirst();
  if (!row) return undefined;
  const details = fromJson(row.details) as Details[Of];
  return { userId: row.user_id ?? undefined, sessionId: row.session_id ?? undefined, details };
}

/** Of several who bring one ticket at the same moment, only the one whose delete counts gets it. */
export async function spendTicket<Of extends Kind>(db: Db, kind: Of, token: string): Promise<Ticket<Of> | undefined> {
  const ticket = await readTicket(db, kind, token);
  if (!ticket) return undefined;
  const { numDeletedRows } = await db
    .deleteFrom('sign_in_tickets')
    .where('token_hash', '=', hashToken(token))
    .executeTakeFirst();
  return numDeletedRows === 1n ? ticket : undefined;
}
