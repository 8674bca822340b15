import { useState, type ReactElement } from 'react';
import type { Run } from '#contract/runs';
import { formatInstant } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { Select } from '#src/ui/controls';
import { Dialog } from '#src/ui/dialog';
import { Columns, Muted, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { DifferenceList } from './difference-list';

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
      <Loaded query={comparison}>{({ differences }) => <DifferenceList differences={differences} />}</Loaded>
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
