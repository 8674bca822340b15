import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { sectionAddress } from '#contract/rules/assessment-addresses';
import type { Need } from '#contract/rules/flow/variables';
import { Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { useAssessment } from '../use-assessment';

const Jump = styled(Link)`
  display: inline-block;
  padding: ${space(0.5, 0)};
`;

/** Links to the answers that something locked is waiting for. */
export function Needs({ needs }: { needs: Need[] }): ReactElement {
  const { dpia_id } = useAssessment();
  return (
    <Stack as="ul" $gap={1}>
      {needs.map(({ key, sectionId, text }) => (
        <li key={key}>
          <Jump to={sectionAddress(dpia_id, sectionId, key)}>{text}</Jump>
        </li>
      ))}
    </Stack>
  );
}
