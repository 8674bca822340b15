import type { ReactElement } from 'react';
import type { RegisterGap } from '#contract/ropa';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { RowLink } from '#src/ui/table';
import { AnswerSeveral } from './answer-several';
import { PagedItems } from './paged-items';

function kindInWords({ kind, entity_id }: RegisterGap): string {
  if (kind === 'record') return entity_id ? 'Entity record' : 'Custom record';
  return kind === 'company' ? 'Company details' : 'Entity';
}

export function GapList({ gaps }: { gaps: RegisterGap[] }): ReactElement {
  return (
    <Section title="Gaps" action={<AnswerSeveral gaps={gaps} />}>
      <PagedItems label="Gaps" items={gaps}>
        {(gap) => (
          <li key={gap.ropa_id ?? gap.entity_id ?? gap.kind}>
            <Stack $gap={1}>
              <Row>
                <RowLink to={gap.kind === 'company' ? '/account/company-info' : recordAddress(gap)}>{gap.name}</RowLink>
                <Muted>{kindInWords(gap)}</Muted>
              </Row>
              {gap.problems.map((problem, index) => (
                <Muted key={index}>{problem}</Muted>
              ))}
            </Stack>
          </li>
        )}
      </PagedItems>
    </Section>
  );
}
