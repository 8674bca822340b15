import type { Comment, CommentFunction } from '#contract/assessment-documents';
import { useAction } from '#src/lib/queries';
import { useCan, useSession } from '#src/lib/session';
import { confirm, html } from '#src/ui/confirm-store';

/** Gives what a delete button does, or nothing if the user may not delete all of these comments. */
export function useDelete(comments: Comment[], what: string, input: CommentFunction): (() => void) | undefined {
  const { mutate } = useAction('/api/dpia/doc_comments');
  const [userId, canEdit, isAdmin] = [useSession()?.user_id, useCan('user'), useCan('admin')];
  if (!canEdit || !(isAdmin || comments.every(({ author }) => author === userId))) return undefined;
  return () =>
    confirm({ txt: html`Delete ${what}?`, confirmBtnLabel: 'Delete', cb: (confirmed) => confirmed && mutate(input) });
}
