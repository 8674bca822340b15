import type { ImportOutcome } from '#contract/imports';
import { describeProblem } from '#contract/rules/import-choices';
import { Refusal } from '#server/platform/errors';

export function assertReady({ questions, errors, rows }: ImportOutcome, skipErrors: boolean, whenEmpty: string): void {
  const open = questions.find(({ answered }) => !answered);
  if (open) throw new Refusal(400, `Nothing was imported. ${open.text}`, { code: 'question', field: open.choice });
  if (errors[0] && !skipErrors)
    throw new Refusal(400, `Nothing was imported. ${describeProblem(errors[0])}`, {
      code: 'row_errors',
      field: 'skip_errors',
    });
  if (rows.length === 0) throw new Refusal(400, whenEmpty, { code: 'no_rows' });
}
