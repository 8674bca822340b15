import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Evidence } from '#contract/findings';
import { color, radius, space, text } from '#src/ui/theme';

const Words = styled.button<{ $lines?: number }>`
  ${text.detail}
  display: block;
  font-variant-numeric: normal;
  width: 100%;
  padding: ${space(1, 2, 1, 2.5)};
  border-left: 2px solid ${color.line};
  border-radius: 0 ${radius.small} ${radius.small} 0;
  &:hover:enabled {
    background: ${color.sunken};
  }
  &:disabled {
    cursor: auto;
  }
  &&[aria-current='true'] {
    background: ${color.accentWash};
    border-color: ${color.accentDeep};
  }
  q {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: ${({ $lines }) => $lines ?? 'none'};
  }
  small {
    ${text.small}
    font-weight: 550;
    color: ${color.muted};
  }
`;

interface Props {
  evidence: Evidence;
  /** The quote that the document is showing. */
  shown?: Evidence;
  /** Cuts it short on screen. */
  lines?: number;
  onShow: (evidence: Evidence) => void;
}

/** The contract's own words. Pressing them shows them in the document. */
export function Quote({ evidence, shown, lines, onShow }: Props): ReactElement {
  const isShown = shown?.quote === evidence.quote && shown.page === evidence.page;
  const isInText = evidence.spans.length > 0;
  return (
    <Words type="button" $lines={lines} aria-current={isShown} disabled={!isInText} onClick={() => onShow(evidence)}>
      <q>{evidence.quote}</q>
      <small>{isInText ? `Page ${evidence.page}` : 'From a text that has since been replaced'}</small>
    </Words>
  );
}
