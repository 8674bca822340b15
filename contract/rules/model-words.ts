import type { ModelUse } from '../findings';

/** Completes "Analysed by …". */
export function describeEngine(model: ModelUse | undefined): string {
  if (!model || model.outcome === 'failed') return 'the built-in engine';
  const name = `the language model ${model.name}`;
  return model.outcome === 'used' ? name : `the built-in engine and compared with ${name}`;
}

export function describeModelFailure({ failure }: ModelUse): string | null {
  return failure && `The language model could not be used, so the built-in result stands. ${failure}`;
}

export function describeDropped({ dropped_claims }: ModelUse): string | null {
  if (dropped_claims === 0) return null;
  const claims = dropped_claims === 1 ? 'One claim by the model was' : `${dropped_claims} claims by the model were`;
  return `${claims} dropped for lack of a matching quote.`;
}
