import { Pin, Sparkle, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { TemplateResource } from '#contract/questionnaire';
import type { Resource } from '#contract/resources';
import { countOf } from '#contract/rules/count-of';
import { call } from '#src/lib/api';
import { formatDate, formatSize } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { FileButtons } from '#src/shared/file-buttons';
import { Badge } from '#src/ui/badge';
import { html } from '#src/ui/confirm-store';
import { Muted, Row } from '#src/ui/layout';
import { Spinner } from '#src/ui/progress';
import { EditResourceDialog } from './edit-resource-dialog';
import { FileItem } from './file-item';

const NEW_FOR_MS = 4000;

const ORIGINS: Record<Resource['origin'], string> = {
  upload: 'Uploaded',
  entity_attachment: 'Copied from an entity’s attachments',
  company_file: 'Copied from the company files',
};

function useIsNew(id: string, known: Set<string>): boolean {
  const [isNew, setNew] = useState(!known.has(id));
  useEffect(() => {
    known.add(id);
    const timer = setTimeout(() => setNew(false), NEW_FOR_MS);
    return () => clearTimeout(timer);
  }, [id, known]);
  return isNew;
}

interface Props {
  assessmentId: string;
  resource: Resource;
  kinds: TemplateResource[];
  /** The ids that the list has shown. A row adds its own, so that it is not new again under another type. */
  known: Set<string>;
}

export function ResourceRow({ assessmentId, resource, kinds, known }: Props): ReactElement {
  const { ai_resource_id, display_name, status, page_count, problem } = resource;
  const ids = { dpia_id: assessmentId, ai_resource_id };
  const isNew = useIsNew(ai_resource_id, known);
  const [isEditing, setEditing] = useState(false);
  const size = page_count ? countOf(page_count, 'page') : formatSize(resource.file_size);

  return (
    <FileItem $isNew={isNew}>
      <div>
        <Row $gap={1.5} aria-live="polite">
          <strong>{display_name}</strong>
          {isNew && (
            <Badge $tone="good">
              <Sparkle /> New
            </Badge>
          )}
          {status === 'reading' && (
            <Badge $tone="neutral">
              <Spinner /> Reading
            </Badge>
          )}
          {status === 'unreadable' && (
            <Badge $tone="warning">
              <TriangleAlert /> Could not be read
            </Badge>
          )}
          {resource.force_always_use && (
            <Badge $tone="neutral">
              <Pin /> Always used
            </Badge>
          )}
        </Row>
        <Muted>{`${ORIGINS[resource.origin]} by ${resource.author_name} · ${formatDate(resource.date_added)} · ${size}`}</Muted>
        {problem && (
          <Muted>
            {problem} {status === 'unreadable' && 'This one is kept as evidence, but gives no suggestions.'}
          </Muted>
        )}
      </div>
      <FileButtons
        name={display_name}
        mayChange={useCan('user')}
        getLink={() => call('/api/dpia/get_ai_resource_link', ids)}
        onEdit={() => setEditing(true)}
        question={html`Remove <strong>${display_name}</strong> from this assessment? Answers taken from it stay.`}
        remove={() => call('/api/dpia/edit_ai_resource', { ...ids, update_function: 'delete_ai_resource' })}
      />
      {isEditing && <EditResourceDialog {...{ assessmentId, resource, kinds }} onClose={() => setEditing(false)} />}
    </FileItem>
  );
}
