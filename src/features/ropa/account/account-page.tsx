import { FileSpreadsheet, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Output } from '#contract/calls';
import type { RegisterFormat } from '#contract/ropa';
import { countOf } from '#contract/rules/count-of';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useWayBack } from '#src/shared/list-address';
import { NameReminder } from '#src/shared/name-reminder';
import { Button } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { MainAndSide, Section } from '#src/ui/section';
import { DraftMissing } from '../draft-missing';
import { GapList } from './gap-list';
import { SnapshotList } from './snapshot-list';

type Overview = Output<'/api/ropa/get_acct_ropa_overview'>;

function Compile({ records, gaps }: Overview): ReactElement {
  const create = useAction('/api/ropa/create_acct_ropa', ({ file }) => saveExport(file));
  const gapCount = gaps.flatMap(({ problems }) => problems).length;
  const parts = [
    `${records.controller.toLocaleString('en')} as controller`,
    `${records.processor.toLocaleString('en')} as processor`,
    records.without_role > 0 && `${records.without_role.toLocaleString('en')} without a role`,
  ];
  const button = (format: RegisterFormat): { busy: boolean; onClick: () => void } => ({
    busy: create.isPending && create.variables.format === format,
    onClick: () => !create.isPending && create.mutate({ format }),
  });
  return (
    <Card $padded>
      <Stack $gap={3}>
        <p>
          <strong>{countOf(records.total, 'record')}</strong>: {parts.filter(Boolean).join(', ')}.
        </p>
        <Muted>
          Your company’s details, the custom records and those of active entities, with every field but internal
          comments.
        </Muted>
        <Notice tone={gapCount > 0 ? 'warning' : 'good'}>
          {gapCount > 0
            ? `It has ${countOf(gapCount, 'gap')}, listed below. You can download it all the same.`
            : 'Proviso finds no gaps in it.'}
        </Notice>
        {useCan('user') && (
          <Row>
            <Button $look="primary" {...button('xlsx')}>
              <FileSpreadsheet /> Download as Excel
            </Button>
            <Button {...button('pdf')}>
              <FileText /> Download as PDF
            </Button>
          </Row>
        )}
      </Stack>
    </Card>
  );
}

export function AccountRopaPage(): ReactElement {
  const query = useRead('/api/ropa/get_acct_ropa_overview', {});
  useWayBack('Account ROPA');
  return (
    <Loaded query={query}>
      {(overview) => (
        <MainAndSide>
          <Stack $gap={8}>
            <Section title="The register today">
              <NameReminder />
              <Compile {...overview} />
              <DraftMissing />
            </Section>
            {overview.gaps.length > 0 && <GapList gaps={overview.gaps} />}
          </Stack>
          <SnapshotList snapshots={overview.snapshots} />
        </MainAndSide>
      )}
    </Loaded>
  );
}
