import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Dashboard } from '#contract/dashboard';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import { countOf } from '#contract/rules/count-of';
import { CLAUSE_STATUSES, STATUS_LABELS } from '#contract/rules/finding-words';
import { STATUS_TONES } from '#src/shared/clause-status';
import { Card } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { color, media, radius, space, text, tones } from '#src/ui/theme';

/** Percentages of a status's colour. Up to the stronger, dark text on it keeps its contrast. */
const [FAINTEST, STRONGEST] = [12, 65];

const HeatMap = styled.table`
  ${text.detail}
  width: 100%;
  padding: ${space(2, 3, 3)};
  border-spacing: 2px;
  table-layout: fixed;
  text-align: center;
  font-variant-numeric: tabular-nums;
  thead th {
    ${text.small}
    width: 13%;
    padding: ${space(1, 0)};
    font-weight: 550;
    color: ${color.muted};
  }
  thead th:first-child {
    width: auto;
  }
  tr > :first-child {
    padding-right: ${space(2)};
    text-align: left;
  }
  tbody th {
    font-weight: inherit;
    font-variant-numeric: normal;
  }
  td {
    color: ${color.muted};
    background: ${color.paper};
    border-radius: ${radius.small};
  }
  td > * {
    display: block;
    padding: ${space(1, 0)};
    text-decoration: none;
  }
  a {
    font-weight: 550;
    color: ${color.ink};
  }
  a:hover {
    text-decoration: underline;
  }
  ${media.phone} {
    ${text.small}
    padding: ${space(2)};
    thead th {
      width: 15%;
    }
    thead th:last-child {
      width: 19%;
    }
  }
`;

export function Coverage({ coverage }: { coverage: Dashboard['clause_coverage'] }): ReactElement {
  const total = Object.values(coverage[CLAUSE_IDS[0]]).reduce((a, b) => a + b);
  const strength = (count: number): number => FAINTEST + ((STRONGEST - FAINTEST) * count) / total;
  return (
    <Section title="Clause coverage" caption={`How ${countOf(total, 'analysed DPA')} meet each check of Article 28.`}>
      <Card>
        <HeatMap aria-label="Clause coverage">
          <thead>
            <tr>
              <th scope="col">Check</th>
              {CLAUSE_STATUSES.map((status) => (
                <th key={status} scope="col">
                  {STATUS_LABELS[status]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CLAUSE_IDS.map((id) => (
              <tr key={id}>
                <th scope="row">{CLAUSES[id].name}</th>
                {CLAUSE_STATUSES.map((status) => {
                  const count = coverage[id][status];
                  if (count === 0)
                    return (
                      <td key={status}>
                        <span>0</span>
                      </td>
                    );
                  const background = `color-mix(in srgb, ${tones[STATUS_TONES[status]].solid} ${strength(count)}%, white)`;
                  return (
                    <td key={status} style={{ background }}>
                      <Link
                        to={`/dpas?clause=${id}&clauseStatus=${status}`}
                        aria-label={`${count} ${STATUS_LABELS[status].toLowerCase()}: ${CLAUSES[id].name}`}
                      >
                        {count.toLocaleString('en')}
                      </Link>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </HeatMap>
      </Card>
    </Section>
  );
}
