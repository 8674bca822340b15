import type { ReactElement } from 'react';
import type { ActionItem, ItemCounts } from '#contract/action-items';
import { ITEM_KIND_IDS, ITEM_KINDS } from '#contract/rules/action-items';
import { countOf } from '#contract/rules/count-of';
import { Due } from '#src/shared/due';
import { LevelBadge } from '#src/shared/flag-level';
import { ButtonLink } from '#src/ui/button';
import { Section } from '#src/ui/section';
import { Figure, LinkRow, LinkRows, QuietRow } from './link-rows';

export function Attention({ counts, pressing }: { counts: ItemCounts; pressing: ActionItem[] }): ReactElement {
  const urgent = ITEM_KIND_IDS.filter((kind) => counts[kind] > 0 && ITEM_KINDS[kind].priority === 'high');
  return (
    <Section
      title="Needs attention today"
      caption="What is overdue or due this week, then everything of high priority."
      action={
        counts.all > 0 && (
          <ButtonLink $small to="/action-items/all">
            {countOf(counts.all, 'action item')}
          </ButtonLink>
        )
      }
    >
      {counts.due > 0 && (
        <LinkRows aria-label="Due soon">
          {pressing.map(({ key, kind, title, detail, link, due, due_now }) => (
            <LinkRow
              key={key}
              to={link}
              label={<strong>{title}</strong>}
              detail={[ITEM_KINDS[kind].name, detail].filter(Boolean).join(' · ')}
            >
              {due && <Due due={due} isNow={due_now} />}
            </LinkRow>
          ))}
          {counts.due > pressing.length && (
            <LinkRow to="/action-items/due" label="All items with a due date">
              <b>{counts.due.toLocaleString('en')}</b>
            </LinkRow>
          )}
        </LinkRows>
      )}
      <LinkRows aria-label="High priority">
        {urgent.map((kind) => (
          <LinkRow key={kind} to={`/action-items/${kind}`} label={ITEM_KINDS[kind].name}>
            <LevelBadge level="high" /> <Figure>{counts[kind].toLocaleString('en')}</Figure>
          </LinkRow>
        ))}
        {urgent.length === 0 && <QuietRow>No item of high priority is open.</QuietRow>}
      </LinkRows>
    </Section>
  );
}
