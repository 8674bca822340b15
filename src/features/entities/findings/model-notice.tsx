import type { ReactElement, ReactNode } from 'react';
import type { ModelUse } from '#contract/findings';
import { describeModelFailure } from '#contract/rules/model-words';
import { Notice } from '#src/ui/notice';

export function ModelNotice({ model, retry }: { model: ModelUse; retry: ReactNode }): ReactElement | null {
  if (model.outcome === 'compared') return null;
  if (model.outcome === 'used') {
    return (
      <Notice tone="neutral">
        The built-in engine does not read this language, so the findings come from the language model {model.name}. Each
        quote was found in the contract, but what the model makes of it needs your check.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      <p>{describeModelFailure(model)}</p>
      {retry}
    </Notice>
  );
}
