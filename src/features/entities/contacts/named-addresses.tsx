import { Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Contact } from '#contract/contacts';
import { useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { useEntity } from '../use-entity';
import { emailsIn } from './emails-in';

const MOST = 4;

const Address = styled(Button)`
  max-width: 100%;
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
`;

interface Props {
  contacts: Contact[];
  onChoose: (email: string) => void;
}

/** The active DPA's email addresses that are no contact's yet. They may be ours or a third party's, so a person picks. */
export function NamedAddresses({ contacts, onChoose }: Props): ReactElement | null {
  const { dpas, active_dpa } = useEntity();
  const dpa = dpas.find(({ dpa_id, processing, failed }) => dpa_id === active_dpa && !processing && !failed);
  const text = useRead('/api/get_dpa_text', { dpa_id: dpa?.dpa_id ?? '' }, { enabled: Boolean(dpa) }).data?.text;
  const named = useMemo(() => emailsIn(text ?? ''), [text]);
  const unknown = named.filter((email) => !contacts.some((contact) => contact.email.toLowerCase() === email));
  if (unknown.length === 0) return null;
  return (
    <Row>
      <Muted>Named in the DPA:</Muted>
      {unknown.slice(0, MOST).map((email) => (
        <Address key={email} $small aria-label={`Add ${email}`} onClick={() => onChoose(email)}>
          <Plus /> <span>{email}</span>
        </Address>
      ))}
    </Row>
  );
}
