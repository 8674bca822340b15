import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { AnswerCounts } from '#contract/insights';
import { TERM_ITEMS, TERMS, type TermItem } from '#contract/rules/flags';
import { ANSWERS, BREACH_LIST, INSIGHTS, type Answer, type InsightId } from '#contract/rules/insights';
import { NO_ROLE } from '#src/shared/entity-filters/filter-params';
import { Card, Muted } from '#src/ui/layout';
import { RowLink } from '#src/ui/table';
import { color, media, radius, space, text, tones } from '#src/ui/theme';
import { SHORTFALL_WORDS } from './shortfall-words';

export const Cards = styled.ul<{ $across: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $across }) => $across}, minmax(0, 1fr));
  gap: ${space(3)};
  ${media.narrow} {
    grid-template-columns: repeat(auto-fit, minmax(${space(64)}, 1fr));
  }
`;

/** Its heading's link covers it, beneath the links of its figures. */
const LinkCard = styled(Card).attrs({ as: 'li' })`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: ${space(1)};
  padding: ${space(4)};
  &:hover {
    border-color: ${color.control};
  }
  h3 a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  > p:first-of-type {
    flex: 1;
    margin-bottom: ${space(2)};
  }
`;

const Figures = styled.div`
  ${text.detail}
  display: flex;
  align-items: baseline;
  gap: ${space(3)};
  color: ${color.muted};
  a {
    position: relative;
    min-height: ${space(6)};
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  > :first-child {
    margin-right: auto;
  }
  > :first-child b {
    ${text.title}
    color: ${color.ink};
  }
  b {
    font-weight: 550;
    font-variant-numeric: tabular-nums;
  }
`;

const FILLS: Record<Answer, string> = {
  yes: color.ink,
  no: tones.neutral.solid,
  unknown: `repeating-linear-gradient(135deg, ${tones.neutral.solid} 0 1px, ${color.surface} 1px 4px)`,
};

const Shares = styled.div`
  display: flex;
  gap: 2px;
  height: ${space(1.5)};
  overflow: hidden;
  border-radius: ${radius.small};
`;

const Share = styled.span<{ $answer: Answer }>`
  min-width: 2px;
  background: ${({ $answer }) => FILLS[$answer]};
`;

function addressOf(id: InsightId, answer: Answer): string {
  if (answer === 'yes') return `/insights/${INSIGHTS[id].path ?? id}`;
  if (id !== BREACH_LIST) return `/insights/${id}?answer=${answer}`;
  return `/dpas?userRole=${answer === 'no' ? 'Controller' : NO_ROLE}`;
}

export function InsightCard({ id, counts }: { id: InsightId; counts: AnswerCounts }): ReactElement {
  const { name, desc } = INSIGHTS[id];
  return (
    <LinkCard>
      <h3>
        <RowLink to={addressOf(id, 'yes')}>{name}</RowLink>
      </h3>
      <Muted>{desc}</Muted>
      <Figures>
        {ANSWERS.map((answer) => (
          <Link key={answer} to={addressOf(id, answer)}>
            <b>{counts[answer].toLocaleString('en')}</b> {answer}
          </Link>
        ))}
      </Figures>
      <Shares aria-hidden>
        {ANSWERS.filter((answer) => counts[answer] > 0).map((answer) => (
          <Share key={answer} $answer={answer} style={{ flexGrow: counts[answer] }} />
        ))}
      </Shares>
    </LinkCard>
  );
}

export function ShortfallCards({ counts }: { counts: Record<TermItem, number> }): ReactElement {
  return (
    <Cards $across={TERM_ITEMS.length}>
      {TERM_ITEMS.map((term) => (
        <LinkCard key={term}>
          <h3>
            <RowLink to={`/insights/shortfalls?term=${term}`}>{TERMS[term].name}</RowLink>
          </h3>
          <Muted>{SHORTFALL_WORDS[term]}</Muted>
          <Figures>
            <span>
              <b>{counts[term].toLocaleString('en')}</b> {counts[term] === 1 ? 'vendor' : 'vendors'}
            </span>
          </Figures>
        </LinkCard>
      ))}
    </Cards>
  );
}
