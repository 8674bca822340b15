import { CircleCheck, FileUp, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Dpa } from '#contract/entities';
import { FACT_LABELS, placeText } from '#contract/rules/facts';
import { PLACE_ITEMS } from '#contract/rules/flags';
import { formatInstant } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { describePages } from '#src/shared/page-range-fields';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { IconButton } from '#src/ui/icon-button';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { RowLink } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import { MakeActiveButton } from '../runs/make-active-button';
import { DpaDropZone, UploadVersionDialog } from '../runs/upload-version';
import { useEntity } from '../use-entity';
import { PlaceDialog, placeOf, type PlaceField } from './place-dialog';

function VersionStatus({ dpa }: { dpa: Dpa }): ReactElement {
  const { entity_id, active_dpa } = useEntity();
  if (dpa.processing) return <Analysing />;
  if (dpa.failed) return <FailedBadge />;
  if (dpa.dpa_id !== active_dpa) return <MakeActiveButton entityId={entity_id} dpa={dpa} />;
  return (
    <Badge $tone="good">
      <CircleCheck /> Active
    </Badge>
  );
}

function Version({ dpa }: { dpa: Dpa }): ReactElement {
  const { entity_id } = useEntity();
  const { dpa_id, dpa_file_name: name } = dpa;
  const [editing, setEditing] = useState<PlaceField>();
  const [canEdit, isAdmin] = [useCan('user'), useCan('admin')];
  const remove = useAction('/api/entity/delete_dpa', () => toast(`${name} has been deleted`));
  const askToRemove = (): void =>
    confirm({
      txt: html`Delete <strong>${name}</strong> with its findings and corrections? This cannot be undone.`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id, dpa_id }),
    });

  return (
    <li>
      <ItemHead>
        <div>
          <RowLink to={`/entity/${entity_id}/dpa?dpa=${dpa_id}`}>{name}</RowLink>
          <Muted>
            {dpa.specified_dpa_text ? 'Pasted text' : describePages(dpa)} · Added {formatInstant(dpa.date_added)}
          </Muted>
        </div>
        <VersionStatus dpa={dpa} />
        {isAdmin && <IconButton icon={Trash2} label={`Delete ${name}`} busy={remove.isPending} onClick={askToRemove} />}
      </ItemHead>
      {!dpa.failed && !dpa.processing && (
        <Stack $gap={0}>
          {PLACE_ITEMS.map((field) => (
            <ItemHead key={field}>
              <p>
                <Muted as="span">{FACT_LABELS[field]}:</Muted> {placeText(placeOf(dpa, field)) || 'None named'}
              </p>
              {canEdit && (
                <IconButton
                  icon={Pencil}
                  label={`Edit: ${FACT_LABELS[field]} of ${name}`}
                  onClick={() => setEditing(field)}
                />
              )}
            </ItemHead>
          ))}
        </Stack>
      )}
      {editing && <PlaceDialog dpa={dpa} field={editing} onClose={() => setEditing(undefined)} />}
    </li>
  );
}

export function DpaVersions(): ReactElement {
  const { dpas } = useEntity();
  const [isUploading, setUploading] = useState(false);
  const add = useCan('user') && (
    <Button onClick={() => setUploading(true)}>
      <FileUp /> New version
    </Button>
  );
  if (dpas.length === 0)
    return (
      <Section title="No DPA yet">
        <DpaDropZone title="Drop this entity’s DPA here" />
      </Section>
    );
  return (
    <Section title="DPAs" action={add}>
      <ItemList>
        {dpas.map((dpa) => (
          <Version key={dpa.dpa_id} dpa={dpa} />
        ))}
      </ItemList>
      <Muted>Lists and flags follow the active DPA.</Muted>
      {isUploading && <UploadVersionDialog onClose={() => setUploading(false)} />}
    </Section>
  );
}
