import type { ReactElement } from 'react';
import type { ControllerDuty } from '#contract/incident-duties';
import { PARTIES } from '#contract/rules/incident-parts';
import { lacksLateReason } from '#contract/rules/incidents';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Section } from '#src/ui/section';
import { Table, type Column } from '#src/ui/table';
import { useIncident } from '../use-incident';
import { DutyCell } from './duty-cells';
import { OutcomeMenu } from './outcome-menu';

const GROUNDS = {
  authority: 'Say why the breach is unlikely to put people’s rights and freedoms at risk.',
  people:
    'Say why a high risk is unlikely. Or name an exception: the data was unintelligible, the risk has been removed, or notices would take disproportionate effort and an equally effective announcement was made.',
};

function Actions({ duty }: { duty: ControllerDuty }): ReactElement {
  const { name, isAuthority } = PARTIES[duty.party];
  const grounds = GROUNDS[isAuthority ? 'authority' : 'people'];
  return <OutcomeMenu subject={{ name, target: { party: duty.party }, duty, grounds }} />;
}

const COLUMNS: Column<ControllerDuty>[] = [
  { heading: 'Who', width: '25%', cell: ({ party }) => <strong>{PARTIES[party].name}</strong> },
  {
    heading: 'Deadline',
    width: '28%',
    cell: (duty) => <DutyCell duty={duty} isConditional={!PARTIES[duty.party].isAuthority} />,
  },
  {
    heading: 'The law',
    cell: ({ party }) => (
      <>
        {PARTIES[party].rule}
        <Muted>{PARTIES[party].law}</Muted>
      </>
    ),
  },
  { heading: 'Actions', width: '10%', isActions: true, cell: (duty) => <Actions duty={duty} /> },
];

export function ControllerDuties(): ReactElement | null {
  const { duties } = useIncident();
  if (duties.length === 0) return null;
  return (
    <Section title="Authorities and people" caption="For our own data. Tell them yourself, and record it here.">
      {duties.filter(lacksLateReason).map(({ party }) => (
        <Notice key={party} tone="warning">
          {PARTIES[party].name} was told after the 72 hours. Record the reasons for the delay.
        </Notice>
      ))}
      <Table label="Authorities and people" columns={COLUMNS} items={duties} keyOf={({ party }) => party} />
    </Section>
  );
}
