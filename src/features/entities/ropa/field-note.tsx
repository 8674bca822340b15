import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { EntityRecord } from '#contract/entity-ropa';
import type { Evidence } from '#contract/findings';
import type { FieldSource } from '#contract/ropa';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import { useCan } from '#src/lib/session';
import { Quote } from '#src/shared/quote';
import { Button } from '#src/ui/button';
import { Muted, Stack } from '#src/ui/layout';

const SHOWN_AT_FIRST = 2;
const FROM_CONTACTS: RopaTextField[] = ['entity_contact', 'dpo_name', 'representative_name'];

interface Props {
  field: RopaTextField;
  record: EntityRecord;
  shown: Evidence | undefined;
  onShow: (evidence: Evidence) => void;
}

function Sources({ field, source, shown, onShow }: Props & { source: FieldSource }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const { engine, evidence } = source;
  return (
    <Stack as="fieldset" $gap={1} aria-label={`Source: ${ROPA_LABELS[field]}`}>
      <Muted>Drafted by {engine === 'built-in' ? 'the built-in engine' : engine} from:</Muted>
      {evidence.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((quote, index) => (
        <Quote key={index} evidence={quote} shown={shown} lines={2} onShow={onShow} />
      ))}
      {evidence.length > SHOWN_AT_FIRST && (
        <div>
          <Button $small $look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer passages' : `Show all ${evidence.length} passages`}
          </Button>
        </div>
      )}
    </Stack>
  );
}

/** Where a field's text comes from, or could. */
export function FieldNote(props: Props): ReactElement | null {
  const { field, record } = props;
  const canEdit = useCan('user');
  const source = record.sources[field];
  if (source) return <Sources {...props} source={source} />;
  if (record[field] || !canEdit || !FROM_CONTACTS.includes(field)) return null;
  return (
    <Muted>
      Fills in by itself from the lists under <Link to={`/entity/${record.entity_id}/contact`}>Contacts</Link>.
    </Muted>
  );
}
