import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ItemCounts } from '#contract/action-items';
import type { Dashboard } from '#contract/dashboard';
import { ITEM_KINDS } from '#contract/rules/action-items';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { countOf } from '#contract/rules/count-of';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { Due } from '#src/shared/due';
import { LEVEL_TONES, LevelBadge } from '#src/shared/flag-level';
import { Section } from '#src/ui/section';
import { color, radius, space, tones } from '#src/ui/theme';
import { Figure, LinkRow, LinkRows, QuietRow, ScrollingRows } from './link-rows';

const Track = styled.span`
  width: 40%;
  height: ${space(2)};
  overflow: hidden;
  background: ${color.sunken};
  border-radius: ${radius.small};
  span {
    display: block;
    height: 100%;
  }
`;

export function FlagsBySeverity({
  counts,
  total,
}: {
  counts: Dashboard['entities_by_worst_flag'];
  total: number;
}): ReactElement {
  return (
    <Section title="Flags by severity" caption="Entities, by their most severe open flag.">
      <LinkRows>
        {FLAG_LEVELS.toReversed().map((level) => (
          <LinkRow key={level} to={`/dpas?worstFlag=${level}`} label={<LevelBadge level={level} />}>
            <Track aria-hidden>
              <span
                style={{
                  width: `${(100 * counts[level]) / Math.max(total, 1)}%`,
                  background: tones[LEVEL_TONES[level]].solid,
                }}
              />
            </Track>
            <Figure>{counts[level].toLocaleString('en')}</Figure>
          </LinkRow>
        ))}
      </LinkRows>
    </Section>
  );
}

export function AwaitedNotices({ notices }: { notices: Dashboard['awaited_notices'] }): ReactElement {
  return (
    <Section title="Notices awaiting answers">
      <ScrollingRows $height={61}>
        {notices.map(({ notification_id, notification_name, waiting, objected }) => (
          <LinkRow
            key={notification_id}
            to={`/notifications/sent/${notification_id}?answer=${waiting > 0 ? 'waiting' : 'objected'}`}
            label={notification_name}
            detail={waiting > 0 && objected > 0 ? countOf(objected, 'objection') : undefined}
          >
            <b>{waiting > 0 ? `${waiting.toLocaleString('en')} waiting` : countOf(objected, 'objection')}</b>
          </LinkRow>
        ))}
        {notices.length === 0 && <QuietRow>No notice is waiting for an answer.</QuietRow>}
      </ScrollingRows>
    </Section>
  );
}

const WAITING_KINDS = ['approval_waiting_list', 'open_comment_list', 'ropa_review_list'] as const;

export function Assessments({
  total,
  unfinished,
  next_reviews,
  items,
}: Dashboard['assessments'] & { items: ItemCounts }): ReactElement {
  const waiting = WAITING_KINDS.filter((kind) => items[kind] > 0);
  return (
    <Section title="Assessments and reviews">
      <LinkRows>
        {waiting.map((kind) => (
          <LinkRow key={kind} to={`/action-items/${kind}`} label={ITEM_KINDS[kind].name}>
            <b>{items[kind].toLocaleString('en')}</b>
          </LinkRow>
        ))}
        {unfinished > 0 && (
          <LinkRow to="/assessment/list?document=no" label="Without a document yet">
            <b>
              {unfinished} of {total}
            </b>
          </LinkRow>
        )}
        {next_reviews.map(({ dpia_id, name, review_date }) => (
          <LinkRow key={dpia_id} to={builderAddress(dpia_id)} label={name} detail="Next review">
            <Due due={review_date} />
          </LinkRow>
        ))}
        {waiting.length + unfinished + next_reviews.length === 0 && (
          <QuietRow>Nothing is under way, and no review is due.</QuietRow>
        )}
      </LinkRows>
    </Section>
  );
}
