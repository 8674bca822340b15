import { fold } from '#contract/rules/fold';
import type { Upload } from '#contract/uploads';

const isReady = ({ entity_status, is_dpa, duplicate_of }: Upload): boolean =>
  entity_status === 'ready' && is_dpa === true && !duplicate_of;

/** Among others, a duplicate or a paper that is no DPA is processed only once somebody has selected it. */
export function toProcess(shown: Upload[], selected: Upload[]): { chosen: Upload[]; label: string } {
  const singledOut = shown.length === 1 ? shown : selected;
  const chosen =
    singledOut.length > 0 ? singledOut.filter(({ entity_status }) => entity_status === 'ready') : shown.filter(isReady);
  if (chosen.length === 0 || shown.length === 1) return { chosen, label: 'Process' };
  if (chosen.length === shown.length) return { chosen, label: 'Process all' };
  return {
    chosen,
    label: `Process ${chosen.length.toLocaleString('en')} ${selected.length > 0 ? 'selected' : 'ready'}`,
  };
}

/** Selecting these must not single out a duplicate, or a paper that is no DPA, for processing. */
export const hasNoRole = (upload: Upload): boolean => isReady(upload) && !upload.user_role && !upload.join?.user_role;

export const idOf = ({ upload_que_id }: Upload): string => upload_que_id;

export const pathOf = ({ folder, dpa_file_name }: Upload): string =>
  folder ? `${folder}/${dpa_file_name}` : dpa_file_name;

export const VIEW_IDS = ['all', 'ready', 'duplicates', 'other', 'failed'] as const;
export type ViewId = (typeof VIEW_IDS)[number];

export const VIEWS: Record<ViewId, { label: string; holds: (upload: Upload) => boolean }> = {
  all: { label: 'All', holds: () => true },
  ready: { label: 'Ready', holds: isReady },
  duplicates: { label: 'Duplicates', holds: ({ duplicate_of }) => duplicate_of !== null },
  other: { label: 'Not a DPA', holds: ({ entity_status, is_dpa }) => entity_status === 'ready' && !is_dpa },
  failed: { label: 'Failed', holds: ({ entity_status }) => entity_status === 'failed' },
};

export function matching(text: string): (upload: Upload) => boolean {
  const wanted = fold(text.trim());
  return (upload) => !wanted || fold(`${upload.entity_name}\n${pathOf(upload)}`).includes(wanted);
}
