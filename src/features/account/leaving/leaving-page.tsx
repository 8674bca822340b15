import { FileArchive, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { startDownload } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { CloseAccountDialog } from './close-account-dialog';

export function LeavingPage(): ReactElement {
  const company = useRead('/api/account/company_info_get', {});
  const [isClosing, setClosing] = useState(false);
  const exportAll = useAction('/api/account/get_export_link', ({ url }) => {
    startDownload(url);
    toast('The download has started');
  });
  return (
    <Stack>
      <Card $padded>
        <Section title="Export everything">
          <p>
            One ZIP archive, with every file as it was uploaded and every record as JSON, the audit log included. It
            holds no password or token.
          </p>
          <Muted>The archive is not encrypted, so keep it somewhere safe.</Muted>
          <Row>
            <Button busy={exportAll.isPending} onClick={() => exportAll.mutate({})}>
              <FileArchive /> Download the archive
            </Button>
          </Row>
        </Section>
      </Card>
      <Card $padded>
        <Section title="Close the account">
          <p>
            This erases all of the company’s records, files and users, and its audit log. Mail that is waiting is not
            sent, and the buttons in sent notices stop working.
          </p>
          <Muted>
            You may still have to show your records to a supervisory authority. Download the archive first, and check
            that it opens.
          </Muted>
          <Loaded query={company}>
            {({ company_info }) => (
              <Row>
                <Button onClick={() => setClosing(true)}>
                  <Trash2 /> Close the account
                </Button>
                {isClosing && <CloseAccountDialog name={company_info.company_name} onClose={() => setClosing(false)} />}
              </Row>
            )}
          </Loaded>
        </Section>
      </Card>
    </Stack>
  );
}
