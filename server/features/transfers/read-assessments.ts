import type { AnswerValue } from '#contract/questionnaire';
import { COUNTRY_CODES, isAmong } from '#contract/rules/countries';
import { idsIn, itemsIn } from '#contract/rules/flow/values';
import { groupBy } from '#contract/rules/group-by';
import type { Circumstances } from '#contract/rules/judge-transfer';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';

interface Assessed {
  name: string;
  stateFor: (destination: string) => Circumstances['assessment'];
}

interface Importer {
  countries: string[];
  isSuspended: boolean;
}

/** An importer that was taken off the list keeps its answers, which no longer count. */
function importersIn(answers: Map<string, AnswerValue | null>): Importer[] {
  const chosen = (key: string): string[] => idsIn(answers.get(key) ?? null);
  return itemsIn(answers.get('transfers') ?? null).map(({ id }) => ({
    countries: chosen(`importer_country:${id}`),
    isSuspended: chosen(`transfer_outcome:${id}`).includes('suspend'),
  }));
}

/** An assessment weighs the law of the countries that it names, and says nothing of any other. */
function stateOf(importers: Importer[], isFinished: boolean, destination: string): Circumstances['assessment'] {
  const there = importers.filter(
    ({ countries }) =>
      countries.length === 0 || isAmong(destination, countries) || !COUNTRY_CODES.includes(destination),
  );
  if (importers.length > 0 && there.length === 0) return 'elsewhere';
  if (there.some(({ isSuspended }) => isSuspended)) return 'suspend';
  return isFinished ? 'done' : 'unfinished';
}

/** The account's transfer risk assessments, by their ids. */
export async function readTransferAssessments(db: Db, accountId: string): Promise<Map<string | null, Assessed>> {
  const assessments = db
    .selectFrom('assessments')
    .where('account_id', '=', accountId)
    .where('type', '=', 'tra_assessment');
  const rows = await assessments.select(['id', 'name', 'answered', 'total']).execute();
  const answers = await db
    .selectFrom('assessment_answers')
    .select(['assessment_id', 'answer_key', 'answer'])
    .where('assessment_id', 'in', assessments.select('id'))
    .where((eb) =>
      eb.or(['transfers', 'importer_country:%', 'transfer_outcome:%'].map((key) => eb('answer_key', 'like', key))),
    )
    .execute();
  const answersOf = groupBy(answers, ({ assessment_id }) => assessment_id);
  return new Map(
    rows.map(({ id, name, answered, total }) => {
      const importers = importersIn(
        new Map(answersOf(id).map(({ answer_key, answer }) => [answer_key, fromJson(answer)])),
      );
      return [id, { name, stateFor: (destination) => stateOf(importers, answered >= total, destination) }];
    }),
  );
}
