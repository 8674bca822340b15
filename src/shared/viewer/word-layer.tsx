import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Span } from '#contract/document';
import { useRead } from '#src/lib/queries';
import { color } from '#src/ui/theme';
import { markedLines, type Box } from './spans';

const Layer = styled.div`
  position: absolute;
  inset: 0;
  overflow: hidden;
  mix-blend-mode: multiply;
  container-type: size;
  > * {
    position: absolute;
  }
  > span {
    overflow: hidden;
    line-height: 1;
    white-space: pre;
    color: transparent;
    cursor: text;
  }
  > mark {
    background: ${color.highlight};
    box-shadow: 0 0 0 2px ${color.highlight};
  }
`;

function place({ left, top, width, height }: Box): CSSProperties {
  return { left: `${left * 100}%`, top: `${top * 100}%`, width: `${width * 100}%`, height: `${height * 100}%` };
}

/** The words that the server read, laid unseen over the drawn page: to highlight, select and read aloud, scans too. */
export function WordLayer({
  dpaId,
  page,
  text,
  marks,
}: {
  dpaId: string;
  page: number;
  text: string;
  marks: Span[];
}): ReactElement {
  const words = useRead('/api/get_dpa_page_words', { dpa_id: dpaId, page }, { keepTrying: true }).data?.words ?? [];
  return (
    <Layer data-whole-words>
      {markedLines(words, marks).map((box, index) => (
        <mark key={index} style={place(box)} />
      ))}
      {words.map(([start, end, left, top, width, height], index) => (
        <span
          key={index}
          data-start={start}
          style={{ ...place({ left, top, width, height }), fontSize: `${height * 85}cqh` }}
        >
          {text.slice(start, /\s/.test(text.charAt(end)) ? end + 1 : end)}
        </span>
      ))}
    </Layer>
  );
}
