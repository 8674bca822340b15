import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Rating } from '#contract/questionnaire';
import { levelOf, LIKELIHOODS, SEVERITIES } from '#contract/rules/risk-scale';
import { ScreenReaderText } from '#src/ui/layout';
import { color, media, radius, space, text, tones, type Tone } from '#src/ui/theme';
import { RISK_TONES } from '../risk-badge';

const LIKELIHOOD_HINTS = ['Hard to imagine', 'Could happen', 'To be expected'];
const SEVERITY_HINTS = ['A nuisance, soon over', 'Real distress or loss', 'Lasting or irreversible'];

const Grid = styled.table`
  width: 100%;
  position: relative;
  table-layout: fixed;
  border-spacing: ${space(1)};
  th {
    ${text.small}
    padding: 0;
    font-weight: 550;
  }
  tbody th {
    text-align: left;
  }
  th span {
    display: block;
    font-weight: 400;
    color: ${color.muted};
    ${media.phone} {
      font-size: 11px;
    }
  }
`;

const Cell = styled.td<{ $tone: Tone }>`
  height: ${space(10)};
  padding: 0;
  color: ${({ $tone }) => tones[$tone].text};
  background: ${({ $tone }) => tones[$tone].wash};
  border-radius: ${radius.control};
`;

interface Props {
  cell: (rating: Rating) => ReactNode;
  label?: string;
  /** Says what each grade means. */
  isExplained?: boolean;
}

/** Likelihood down the side, severity across. */
export function RiskGrid({ cell, label, isExplained }: Props): ReactElement {
  return (
    <Grid aria-label={label}>
      <thead>
        <tr>
          <td>
            <ScreenReaderText>Likelihood</ScreenReaderText>
          </td>
          {SEVERITIES.map((name, index) => (
            <th key={name} scope="col">
              {name} {isExplained && <span>{SEVERITY_HINTS[index]}</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[3, 2, 1].map((likelihood) => (
          <tr key={likelihood}>
            <th scope="row">
              {LIKELIHOODS[likelihood - 1]} {isExplained && <span>{LIKELIHOOD_HINTS[likelihood - 1]}</span>}
            </th>
            {[1, 2, 3].map((severity) => (
              <Cell key={severity} $tone={RISK_TONES[levelOf({ likelihood, severity })]}>
                {cell({ likelihood, severity })}
              </Cell>
            ))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
