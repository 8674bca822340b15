import type { ReactElement } from 'react';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Card, Muted, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { WordingEntry } from './wording-entry';

export function ReviewWordingPage(): ReactElement {
  const library = useRead('/api/account/review_wording_get', {});
  const isAdmin = useCan('admin');
  return (
    <Stack>
      <Muted>
        An exported review proposes this wording for each gap in a DPA. Square brackets mark what the parties fill in or
        agree. The defaults are a starting point, not legal advice.
        {!isAdmin && ' An administrator can change them.'}
      </Muted>
      <Loaded query={library}>
        {({ wordings }) =>
          CLAUSE_IDS.map((id) => (
            <Card key={id} as="section" $padded>
              <Stack $gap={5}>
                <h2>{CLAUSES[id].name}</h2>
                {wordings
                  .filter(({ clause_id }) => clause_id === id)
                  .map((wording) => (
                    <WordingEntry key={wording.part} wording={wording} canEdit={isAdmin} />
                  ))}
              </Stack>
            </Card>
          ))
        }
      </Loaded>
    </Stack>
  );
}
