import type { AssessmentDocument } from '#contract/assessment-documents';
import { countOf } from '#contract/rules/count-of';
import { confirm, html } from '#src/ui/confirm-store';

export function confirmCreation(document: AssessmentDocument | null, cb: (confirmed: boolean) => void): void {
  const unanswered = document?.unanswered_questions ?? 0;
  const gaps =
    unanswered > 0
      ? `${countOf(unanswered, 'question is', 'questions are')} unanswered, and the document will say so.`
      : '';
  if (document?.dpia_document_created) {
    const txt = html`Write the document again from the answers? The present text, with all its edits, is kept under
    Versions. ${gaps}`;
    confirm({ txt, icon: 'refresh', confirmBtnLabel: 'Regenerate', cb });
  } else confirm({ txt: html`${gaps}`, icon: 'warning', confirmBtnLabel: 'Create it anyway', cb });
}
