import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Suggestion } from '#contract/questionnaire';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { Stack } from '#src/ui/layout';
import { color, space, text } from '#src/ui/theme';

type Source = Suggestion['sources'][number];

const SHOWN_AT_FIRST = 2;

const KINDS: Record<Source['kind'], { label: string; address: (source: Source, assessmentId: string) => string }> = {
  dpa: { label: 'DPA', address: ({ record_id, page }) => `/entity/${record_id}/dpa?page=${page ?? 1}` },
  correction: { label: 'Correction to the DPA’s findings', address: ({ record_id }) => `/entity/${record_id}/dpa` },
  resource: { label: 'Resource', address: (_source, assessmentId) => builderAddress(assessmentId, 'attachments') },
  company: { label: 'Company details', address: () => '/account/company-info' },
  entity: { label: 'Entity', address: ({ record_id }) => `/entity/${record_id}` },
  ropa: { label: 'Record of processing', address: ({ record_id }) => `/entity/${record_id}/ropa` },
  custom_ropa: {
    label: 'Record of processing',
    address: ({ record_id }) => recordAddress({ ropa_id: record_id, entity_id: null }),
  },
  assessment: { label: 'Assessment', address: ({ record_id }) => builderAddress(record_id ?? '') },
};

const Passage = styled.figure`
  ${text.detail}
  margin: 0;
  padding-left: ${space(3)};
  border-left: 2px solid ${color.accentDeep};
  blockquote {
    margin: 0;
  }
  figcaption {
    color: ${color.muted};
  }
`;

const Summary = styled.summary`
  ${text.detail}
  min-height: ${space(6)};
  cursor: pointer;
`;

/** A quote that is the whole of `answer`, which stands just above, is not said twice. */
export function SuggestionSources({ sources, answer }: { sources: Source[]; answer?: string }): ReactElement {
  const { assessmentId = '' } = useParams();
  const passages = sources.map((source, index) => (
    <Passage key={index}>
      {source.quote !== answer && <blockquote>“{source.quote}”</blockquote>}
      <figcaption>
        {KINDS[source.kind].label}:{' '}
        <Link to={KINDS[source.kind].address(source, assessmentId)} target="_blank">
          {source.name}
          {source.page !== null && `, page ${source.page}`}
        </Link>
      </figcaption>
    </Passage>
  ));
  const more = passages.slice(SHOWN_AT_FIRST);
  return (
    <Stack $gap={2}>
      {passages.slice(0, SHOWN_AT_FIRST)}
      {more.length > 0 && (
        <details>
          <Summary>{more.length === 1 ? '1 more source' : `${more.length} more sources`}</Summary>
          <Stack $gap={2}>{more}</Stack>
        </details>
      )}
    </Stack>
  );
}
