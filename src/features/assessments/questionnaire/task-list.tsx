import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { sectionAddress } from '#contract/rules/assessment-addresses';
import { Muted } from '#src/ui/layout';
import { color, radius, space, text } from '#src/ui/theme';
import { useAssessment } from '../use-assessment';
import { STATUS_WORDS, StatusIcon } from './section-status';
import { useQuestionnaire } from './use-questionnaire';

const Task = styled(Link)`
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: ${space(2)};
  padding: ${space(2)};
  text-decoration: none;
  border-radius: ${radius.control};
  outline-offset: -2px;
  &:hover {
    background: ${color.sunken};
  }
  &[aria-current='step'] {
    font-weight: 550;
    background: ${color.accentWash};
  }
  ${Muted} {
    ${text.small}
    font-weight: 400;
  }
`;

export function TaskList({ currentId }: { currentId?: string }): ReactElement {
  const { dpia_id } = useAssessment();
  const { sections } = useQuestionnaire().state.context.flow;
  return (
    <nav aria-label="Sections">
      <ol>
        {sections.map(({ section: { id, title }, status }) => (
          <li key={id}>
            <Task to={sectionAddress(dpia_id, id)} aria-current={id === currentId && 'step'}>
              <StatusIcon status={status} />
              <span>{title}</span> <Muted as="span">{STATUS_WORDS[status]}</Muted>
            </Task>
          </li>
        ))}
      </ol>
    </nav>
  );
}
