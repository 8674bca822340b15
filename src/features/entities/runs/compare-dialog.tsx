import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Difference, Run } from '#contract/runs';
import { formatInstant } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { Select } from '#src/ui/controls';
import { Dialog } from '#src/ui/dialog';
import { Columns, Muted, ScreenReaderText, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { hairline, space } from '#src/ui/theme';

const Item = styled(Stack)`
  padding-top: ${space(3)};
  border-top: ${hairline};
  > div {
    align-items: start;
  }
`;

function runName({ analysed_at, dpa_file_name, specified_dpa_text, start_page, end_page }: Run): string {
  const pages = start_page ? `, pages ${start_page} to ${end_page}` : '';
  return `${formatInstant(analysed_at)}: ${specified_dpa_text ? 'pasted text' : dpa_file_name}${pages}`;
}

function RunSelect({
  label,
  runs,
  value,
  onChange,
}: {
  label: string;
  runs: Run[];
  value: string;
  onChange: (id: string) => void;
}): ReactElement {
  return (
    <Stack as="label" $gap={1}>
      <strong>{label}</strong>
      <Select value={value} onChange={({ target }) => onChange(target.value)}>
        {runs.map((run) => (
          <option key={run.analysis_id} value={run.analysis_id}>
            {runName(run)}
          </option>
        ))}
      </Select>
    </Stack>
  );
}

function Side({ label, answer, evidence }: Difference['before'] & { label: string }): ReactElement {
  return (
    <Stack $gap={1}>
      <p>
        <ScreenReaderText>{label}: </ScreenReaderText>
        <strong>{answer}</strong>
      </p>
      {evidence.slice(0, 2).map(({ quote, page }) => (
        <Muted key={quote}>
          <q>{quote}</q> (page {page})
        </Muted>
      ))}
    </Stack>
  );
}

function Comparison({ runs, latest, previous }: { runs: Run[]; latest: Run; previous: Run }): ReactElement {
  const [before_id, setBefore] = useState(previous.analysis_id);
  const [after_id, setAfter] = useState(latest.analysis_id);
  const comparison = useRead('/api/entity/compare_dpa_runs', { before_id, after_id });
  return (
    <>
      <Columns>
        <RunSelect label="Before" runs={runs} value={before_id} onChange={setBefore} />
        <RunSelect label="After" runs={runs} value={after_id} onChange={setAfter} />
      </Columns>
      <Loaded query={comparison}>
        {({ differences }) =>
          differences.length === 0 ? (
            <Notice tone="good">Both runs give the same answers, from the same wording.</Notice>
          ) : (
            <Stack as="ul" $gap={3} aria-label="Differences">
              {differences.map(({ finding, name, before, after }) => (
                <Item as="li" key={finding} $gap={1}>
                  <h3>
                    {name}
                    {before.answer === after.answer && <Muted as="span"> · wording only</Muted>}
                  </h3>
                  <Columns>
                    <Side label="Before" {...before} />
                    <Side label="After" {...after} />
                  </Columns>
                </Item>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </>
  );
}

export function CompareDialog({ entityId, onClose }: { entityId: string; onClose: () => void }): ReactElement {
  const query = useRead('/api/entity/get_dpa_runs', { entity_id: entityId });
  return (
    <Dialog wide title="What changed" onClose={onClose}>
      <Loaded query={query}>
        {({ runs, runs: [latest, previous] }) =>
          latest && previous ? (
            <Comparison key={latest.analysis_id} runs={runs} latest={latest} previous={previous} />
          ) : (
            <Muted>There is nothing to compare yet. Re-analyse this DPA, or upload an updated one.</Muted>
          )
        }
      </Loaded>
    </Dialog>
  );
}
