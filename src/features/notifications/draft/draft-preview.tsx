import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DraftFields, Notification } from '#contract/notifications';
import { countOf } from '#contract/rules/count-of';
import { noticeOf, SAMPLE_ADDRESSEE, writeNotice } from '#contract/rules/notice-text';
import { buttonsOf } from '#contract/rules/notifications';
import { LetterView } from '#src/shared/letter-view';
import { Muted, Row, Stack } from '#src/ui/layout';
import { media, space } from '#src/ui/theme';

const Beside = styled(Stack)`
  position: sticky;
  top: ${space(4)};
  ${media.narrow} {
    position: static;
  }
`;

export function DraftPreview({
  notification,
  fields,
}: {
  notification: Notification;
  fields: DraftFields;
}): ReactElement {
  const { company_name, company_address } = notification;
  const [openedAt] = useState(() => new Date().toISOString());
  const { subject, html, unfilled } = writeNotice(
    noticeOf(fields, company_name, company_address),
    SAMPLE_ADDRESSEE,
    openedAt,
  );
  return (
    <Beside as="section" aria-label="Preview" $gap={2}>
      <Row $spread>
        <h2>Preview</h2>
        <Muted>
          {unfilled.length > 0 ? `${countOf(unfilled.length, 'blank')} to fill in` : 'With a sample recipient'}
        </Muted>
      </Row>
      <LetterView
        subject={subject}
        html={html}
        caption={`From ${company_name}${fields.email_from && `, replies to ${fields.email_from}`}`}
        buttons={buttonsOf(fields.button_type, fields.confirmation_button_text).map(({ label }) => label)}
      />
    </Beside>
  );
}
