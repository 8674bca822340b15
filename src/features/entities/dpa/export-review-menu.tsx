import type { ReactElement } from 'react';
import { saveExport } from '#src/lib/download';
import { useAction } from '#src/lib/queries';
import { ExportMenu } from '#src/shared/export-menu';

export function ExportReviewMenu({ ids }: { ids: { entity_id: string; dpa_id: string } }): ReactElement {
  const { mutate, isPending } = useAction('/api/entity/export_review', saveExport);
  return <ExportMenu label="Export review" busy={isPending} onExport={(format) => mutate({ ...ids, format })} />;
}
