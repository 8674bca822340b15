import type { ReactElement, ReactNode } from 'react';
import { infoRules } from '#contract/flag-settings';
import { TERM_ITEMS } from '#contract/rules/flags';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { ItemList } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { DateRule, EmptyRule, InsightRule, PlaceRule, TermRule } from './info-rules';
import { RulesForm } from './rules-form';
import { useFlagSettings } from './use-flag-settings';

function Group({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactElement {
  return (
    <Stack $gap={2}>
      <div>
        <h3>{title}</h3>
        {hint && <Muted>{hint}</Muted>}
      </div>
      <ItemList>{children}</ItemList>
    </Stack>
  );
}

export function InfoFlagsPage(): ReactElement {
  return (
    <Loaded query={useFlagSettings()}>
      {({ info }) => (
        <RulesForm
          title="Flags for DPA information"
          caption="What to flag among a DPA’s periods, dates, laws and other terms."
          type="flags_dpa_info"
          schema={infoRules}
          stored={info}
        >
          <Group title="We prefer" hint="For vendors only. A DPA that fixes no period is flagged too.">
            {TERM_ITEMS.map((item) => (
              <TermRule key={item} item={item} />
            ))}
          </Group>
          <Group title="Effective date">
            <DateRule item="before_date" name="Effective before" />
            <DateRule item="after_date" name="Effective after" />
            <EmptyRule item="empty" name="No effective date" />
          </Group>
          <Group title="Governing law and jurisdiction">
            <PlaceRule item="governing_law" />
            <EmptyRule item="governing_law_empty" name="No governing law" />
            <PlaceRule item="jurisdiction" />
            <EmptyRule item="jurisdiction_empty" name="No jurisdiction" />
          </Group>
          <Group title="Insights">
            {TEXT_INSIGHT_IDS.map((item) => (
              <InsightRule key={item} item={item} />
            ))}
          </Group>
        </RulesForm>
      )}
    </Loaded>
  );
}
