import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Reply } from '#contract/questionnaire';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { holds } from '#contract/rules/flow/values';
import { Notice } from '#src/ui/notice';
import { CREATE } from '../addresses';

/** What the chosen options entail. */
export function OptionNotices({ live: { question, value } }: { live: LiveQuestion<Reply> }): ReactElement[] {
  const picks = question.type === 'list' ? question.picks : undefined;
  const notices = ('options' in question ? question.options : (picks ?? [])).flatMap(({ id, notice }) =>
    notice && holds(value, id) ? [notice] : [],
  );
  return [...new Map(notices.map((notice) => [notice.text, notice])).values()].map(
    ({ tone, text, assessment_type: type }) => (
      <Notice key={text} tone={tone === 'info' ? 'neutral' : 'warning'}>
        <p role="alert">{text}</p>
        {type && (
          <Link to={`${CREATE}?type=${type}`} target="_blank">
            Start it in a new tab: {ASSESSMENT_TYPES[type].name}
          </Link>
        )}
      </Notice>
    ),
  );
}
