import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Backup } from '#contract/assessment-documents';
import { call } from '#src/lib/api';
import { Button } from '#src/ui/button';
import { toast } from '#src/ui/toast-store';
import { useAfterSaving, useDocument } from '../document-context';
import { mergeTexts } from './merge-texts';

const textOf = async (dpia_id: string, doc_version_id: number): Promise<string> =>
  (await call('/api/dpia/doc_get_backup', { dpia_id, doc_version_id })).dpia_doc_text;

function save(dpia_id: string, doc_version_id: number, dpia_doc_text: string): Promise<unknown> {
  return call('/api/dpia/doc_edit', { dpia_id, doc_version_id, save_type: 'manual', update_data: { dpia_doc_text } });
}

/** What an editor can do with a version. */
export function VersionActions({ chosen, onDone }: { chosen: Backup; onDone: () => void }): ReactElement {
  const { doc_version_id, edited_version_id: base, is_current, backup_type } = chosen;
  const { dpia_id, actor } = useDocument();
  const afterSaving = useAfterSaving();
  const { mutate, isPending } = useMutation({
    mutationFn: (change: () => Promise<string>) => change(),
    onError: ({ message }) => toast(message, 'warning'),
    onSuccess(message) {
      actor.send({ type: 'dismiss' });
      actor.send({ type: 'refresh' });
      toast(message);
      onDone();
    },
  });

  async function merge(baseVersion: number): Promise<string> {
    const current = await call('/api/dpia/doc_get', { dpia_id });
    const [baseText, myText] = await Promise.all([textOf(dpia_id, baseVersion), textOf(dpia_id, doc_version_id)]);
    await save(dpia_id, current.doc_version_id ?? baseVersion, mergeTexts(baseText, current.dpia_doc_text, myText));
    return 'Merged. A passage that both changed now stands twice.';
  }

  async function restore(): Promise<string> {
    await call('/api/dpia/doc_restore', { dpia_id, doc_version_id });
    return `Version ${doc_version_id} restored. The text that it replaced is kept.`;
  }

  async function keep(): Promise<string> {
    await save(dpia_id, doc_version_id, await textOf(dpia_id, doc_version_id));
    return `Version ${doc_version_id} will be kept`;
  }

  const offer = (label: string, change: () => Promise<string>, isMain = false): ReactElement => (
    <Button $look={isMain ? 'primary' : 'plain'} busy={isPending} onClick={() => afterSaving(() => mutate(change))}>
      {label}
    </Button>
  );
  return (
    <>
      {base !== null && offer('Merge into the current text', () => merge(base), true)}
      {!is_current && offer('Restore this version', restore, base === null)}
      {is_current && backup_type === 'autosave' && offer('Keep this version', keep)}
    </>
  );
}
