import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Reply } from '#contract/questionnaire';
import { createAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { holds } from '#contract/rules/flow/values';
import { Notice } from '#src/ui/notice';
import { useAssessment } from '../use-assessment';
import { useQuestionnaire } from './use-questionnaire';

/** What the chosen options entail. */
export function OptionNotices({ live: { question, value } }: { live: LiveQuestion<Reply> }): ReactElement[] {
  const { name, entityId } = useAssessment();
  // Under the same name, the new assessment is offered this one's answers.
  const activity = useQuestionnaire().state.context.flow.variables.activity_name?.text.slice(0, 200);
  const picks = question.type === 'list' ? question.picks : undefined;
  const notices = ('options' in question ? question.options : (picks ?? [])).flatMap(({ id, notice }) =>
    notice && holds(value, id) ? [notice] : [],
  );
  return [...new Map(notices.map((notice) => [notice.text, notice])).values()].map(
    ({ tone, text, assessment_type: type }) => (
      <Notice key={text} tone={tone === 'info' ? 'neutral' : 'warning'}>
        <p role="alert">{text}</p>
        {type && (
          <Link to={createAddress({ type, name: activity ?? name, entity: entityId })} target="_blank">
            Start it in a new tab: {ASSESSMENT_TYPES[type].name}
          </Link>
        )}
      </Notice>
    ),
  );
}
