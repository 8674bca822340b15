import { MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { BreachEntity } from '#contract/breach-list';
import type { Clock } from '#contract/rules/breach-deadlines';
import { hasAddress, termCaveats, termInWords } from '#contract/rules/breach-words';
import { ROLE_LABELS } from '#contract/rules/roles';
import { useCan } from '#src/lib/session';
import { LookBadge } from '#src/shared/email-state';
import { Quote } from '#src/shared/quote';
import { Muted, Row, Stack } from '#src/ui/layout';
import { RowLink } from '#src/ui/table';

const Reach = styled(Muted)`
  overflow-wrap: anywhere;
  a {
    display: inline-block;
    padding-block: 2px;
  }
`;

export function NameCell({ entity: { entity_id, entity_name, user_role } }: { entity: BreachEntity }): ReactElement {
  return (
    <div>
      <RowLink to={`/entity/${entity_id}/dpa`}>{entity_name}</RowLink>
      {user_role !== 'Processor' && <Muted>{ROLE_LABELS[user_role]}</Muted>}
    </div>
  );
}

export function ContactsCell({ entity }: { entity: BreachEntity }): ReactElement {
  const canAdd = useCan('user');
  return (
    <Stack $gap={1}>
      {entity.contacts.map(({ contact_id, name, email, phone, is_breach_contact }) => (
        <Reach key={contact_id} as="div">
          <p>{[name, !is_breach_contact && '(point of contact)'].filter(Boolean).join(' ')}</p>
          <Row $gap={0} style={{ columnGap: 8 }}>
            {email && <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>}
            {phone && <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>}
          </Row>
        </Reach>
      ))}
      {!hasAddress(entity) && (
        <Row>
          <LookBadge look={['warning', MailX]}>No email address</LookBadge>
          {canAdd && (
            <Reach data-screen-only>
              <Link to={`/entity/${entity.entity_id}/contact`}>Add a contact</Link>
            </Reach>
          )}
        </Row>
      )}
    </Stack>
  );
}

/** The time that the contract allows, in its own words. */
export function TermCell({ entity, clock }: { entity: BreachEntity; clock?: Clock }): ReactElement {
  const { entity_id, term, source } = entity;
  const navigate = useNavigate();
  return (
    <Stack $gap={1} style={{ fontVariantNumeric: 'normal' }}>
      <p>{termInWords(term)}</p>
      {termCaveats(term, clock).map((caveat) => (
        <Muted key={caveat}>{caveat}</Muted>
      ))}
      {source?.correction && <Muted>{`Corrected by ${source.correction.by}: ${source.correction.reason}`}</Muted>}
      {source?.evidence && (
        <Quote
          evidence={source.evidence}
          lines={3}
          onShow={(evidence) =>
            void navigate(`/entity/${entity_id}/dpa?dpa=${source.dpa_id}&page=${evidence.page}`, {
              state: { evidence, textId: source.text_id },
            })
          }
        />
      )}
    </Stack>
  );
}
