import type { ReactElement } from 'react';
import type { Ending } from '#contract/rules/flow/flow';
import { Notice } from '#src/ui/notice';

export function Endings({ endings }: { endings: Ending[] }): ReactElement[] {
  return endings.map(({ questionId, within, text, conclusion }) => (
    <Notice key={[questionId, ...within.map(({ id }) => id)].join()} tone="neutral">
      <strong>{text}</strong>
      <p>{conclusion}</p>
    </Notice>
  ));
}
