import { Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { EmptyState } from '#src/ui/empty-state';
import { ItemList } from '#src/ui/item-list';
import { Card } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { MainAndSide, Section } from '#src/ui/section';
import { EntityPage } from '../entity-page';
import { useEntity } from '../use-entity';
import { AttachmentDropZone } from './attachment-drop-zone';
import { AttachmentItem } from './attachment-item';

export function AttachmentsPage(): ReactElement {
  const query = useRead('/api/entity/attachment/get_attachments', { entity_id: useEntity().entity_id });
  return (
    <EntityPage>
      <MainAndSide>
        <Section title="Attachments">
          <Loaded query={query}>
            {({ attachments }) =>
              attachments.length > 0 ? (
                <ItemList>
                  {attachments.map((attachment) => (
                    <AttachmentItem key={attachment.attachment_id} attachment={attachment} />
                  ))}
                </ItemList>
              ) : (
                <Card>
                  <EmptyState icon={Paperclip} title="No attachments yet">
                    Keep the main agreement, audit reports, certificates and side letters here.
                  </EmptyState>
                </Card>
              )
            }
          </Loaded>
        </Section>
        {useCan('user') && (
          <Section title="Add files">
            <AttachmentDropZone />
          </Section>
        )}
      </MainAndSide>
    </EntityPage>
  );
}
