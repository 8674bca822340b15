import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { RichText } from '#src/ui/editor/rich-text';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { color, hairline, radius, space } from '#src/ui/theme';

const Sheet = styled(Card)`
  overflow-wrap: anywhere;
  > * {
    padding: ${space(4, 5)};
  }
  > :first-child {
    border-bottom: ${hairline};
  }
  /* A notice has no underlining of its own: it marks what is still to be filled in. */
  u {
    background: ${color.highlight};
    text-decoration-style: dotted;
  }
`;

const ButtonShape = styled.span`
  padding: ${space(2, 4)};
  font-weight: 600;
  border: 1px solid ${color.ink};
  border-radius: ${radius.control};
`;

interface Props {
  subject: string;
  html: string;
  /** Who it is from or for. */
  caption?: string;
  /** Drawn as the email shows them. They do nothing. */
  buttons?: string[];
}

export function LetterView({ subject, html, caption, buttons = [] }: Props): ReactElement {
  return (
    <Sheet>
      <Stack $gap={0.5}>
        <strong>{subject || 'No subject'}</strong>
        {caption && <Muted>{caption}</Muted>}
      </Stack>
      <Stack>
        <RichText html={html} />
        {buttons.length > 0 && (
          <Row>
            {buttons.map((label) => (
              <ButtonShape key={label}>{label}</ButtonShape>
            ))}
          </Row>
        )}
      </Stack>
    </Sheet>
  );
}
