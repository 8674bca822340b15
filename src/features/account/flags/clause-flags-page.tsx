import type { ReactElement } from 'react';
import { clauseRules } from '#contract/flag-settings';
import { CLAUSES } from '#contract/rules/clauses';
import { ItemList } from '#src/ui/item-list';
import { Loaded } from '#src/ui/loaded';
import { LevelSelect, RuleRow } from './rule-row';
import { RulesForm } from './rules-form';
import { useFlagSettings } from './use-flag-settings';

export function ClauseFlagsPage(): ReactElement {
  return (
    <Loaded query={useFlagSettings()}>
      {({ clauses, order }) => (
        <RulesForm
          title="Flags for clauses"
          caption="How severe it is when a required clause is missing, or only partly there."
          type="flags_dpa_main_clauses"
          schema={clauseRules}
          stored={clauses}
        >
          <ItemList>
            {(order.use_default ? order.default : order.custom).map(({ clause_id: id, required }) => {
              const { name, source } = CLAUSES[id];
              return (
                <RuleRow key={id} name={name} hint={required ? source : 'Not required, so never flagged'}>
                  <LevelSelect field={`${id}.missing`} label={`${name}, when missing`} prefix="Missing" />
                  <LevelSelect field={`${id}.partial`} label={`${name}, when partial`} prefix="Partial" />
                </RuleRow>
              );
            })}
          </ItemList>
        </RulesForm>
      )}
    </Loaded>
  );
}
