import type { ProposedWording, WordingKey } from '#contract/reviews';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import type { Db } from '#server/platform/database/schema';
import { DEFAULT_WORDING } from './default-wording';

const DOWNGRADE_LABEL = 'Terms that weaken the clause';

/** Only an account's own texts are stored, so the rest follow the defaults of each release. */
export async function listWordings(db: Db, accountId: string): Promise<ProposedWording[]> {
  const rows = await db.selectFrom('review_wordings').selectAll().where('account_id', '=', accountId).execute();
  return CLAUSE_IDS.flatMap((clause_id) =>
    Object.entries(DEFAULT_WORDING[clause_id]).map(([part, { article, text }]) => {
      const custom = rows.find((row) => row.clause_id === clause_id && row.part === part);
      return {
        clause_id,
        part: part as WordingKey['part'],
        label: CLAUSES[clause_id].elements[part]?.label ?? DOWNGRADE_LABEL,
        article,
        text: custom?.wording ?? text,
        default_text: text,
        is_custom: custom !== undefined,
      };
    }),
  );
}
