import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { countOf } from '#contract/rules/count-of';
import type { Upload } from '#contract/uploads';
import { call } from '#src/lib/api';
import { toast } from '#src/ui/toast-store';
import { AFTER_SAVING, useUnsavedChanges } from '#src/ui/unsaved-changes';
import { inTurn } from '../use-edit';
import { processUploads, removeUploads, type Report } from './process-uploads';
import { idOf } from './views';

interface Ended {
  upload: Upload;
  entityId?: string;
  problem?: string;
}

export interface Batch {
  running?: { label: string; done: number; total: number };
  failures: Ended[];
  /** The entity of each DPA that the last batch has added. */
  added: string[];
  process: (uploads: Upload[]) => void;
  remove: (uploads: Upload[]) => void;
}

const LABELS = { process: 'Processing', remove: 'Removing' };

/** The last edit may still be on its way, and may change where a row goes. */
async function asSaved(uploads: Upload[]): Promise<{ fresh: Upload[]; waiting: number }> {
  const { upload_que } = await inTurn(() => call('/api/upload_que/get_all', {}));
  const unsaved = document.querySelector<HTMLElement>('table [aria-invalid="true"]');
  if (unsaved) {
    unsaved.focus();
    throw new Error('A change has not been saved. Mend it or undo it first.');
  }
  const ids = new Set(uploads.map(idOf));
  return { fresh: upload_que.filter(({ upload_que_id }) => ids.has(upload_que_id)), waiting: upload_que.length };
}

/** Processes or removes many uploads. After processing the only one, its findings open. */
export function useBatch(): Batch {
  const [ended, setEnded] = useState<Ended[]>([]);
  const navigate = useNavigate();

  async function run({ kind, uploads }: { kind: keyof typeof LABELS; uploads: Upload[] }): Promise<string | undefined> {
    const done: Ended[] = [];
    const report: Report = (upload, outcome) => {
      if (!outcome.problem) done.push({ upload, ...outcome });
      setEnded((others) => [...others, { upload, ...outcome }]);
    };
    setEnded([]);
    if (kind === 'remove') {
      await removeUploads(uploads, report);
      if (done.length > 0) toast(`${countOf(done.length, 'file')} removed`);
      return undefined;
    }
    const { fresh, waiting } = await asSaved(uploads);
    await processUploads(fresh, report);
    const only = waiting === 1 ? done[0] : undefined;
    if (only) toast(`${only.upload.entity_name} added`);
    return only?.entityId;
  }

  const { mutate, isPending, variables } = useMutation({
    mutationFn: run,
    onSuccess: (entityId) => void (entityId && navigate(`/entity/${entityId}/dpa`, AFTER_SAVING)),
    onError: ({ message }) => toast(message, 'warning'),
  });
  useUnsavedChanges(isPending);

  return {
    running: isPending
      ? { label: LABELS[variables.kind], done: ended.length, total: variables.uploads.length }
      : undefined,
    failures: ended.filter(({ problem }) => problem),
    added: isPending ? [] : ended.flatMap(({ entityId }) => entityId ?? []),
    process: (uploads) => mutate({ kind: 'process', uploads }),
    remove: (uploads) => mutate({ kind: 'remove', uploads }),
  };
}
