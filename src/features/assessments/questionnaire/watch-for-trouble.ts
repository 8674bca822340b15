import type { AssessmentInfo } from '#contract/assessments';
import { builderAddress } from '#contract/rules/assessment-addresses';
import type { QuestionnaireActor } from '#machines/questionnaire';
import { toast } from '#src/ui/toast-store';

/** For when saving stops while the user is elsewhere, or is about to close the tab. Gives the function that ends it. */
export function watchForTrouble(actor: QuestionnaireActor, { dpia_id, name }: AssessmentInfo): () => void {
  let isTold = false;
  actor.subscribe((state) => {
    if (state.context.queue.length === 0) isTold = false;
    if (isTold || !state.hasTag('stuck') || window.location.pathname.startsWith(builderAddress(dpia_id))) return;
    isTold = true;
    toast(`An answer in “${name}” is not saved yet. Open that assessment to see why.`, 'warning');
  });
  const warn = (event: BeforeUnloadEvent): void => {
    if (actor.getSnapshot().hasTag('stuck')) event.preventDefault();
  };
  window.addEventListener('beforeunload', warn);
  return () => window.removeEventListener('beforeunload', warn);
}
