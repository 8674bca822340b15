import { useSelector } from '@xstate/react';
import { Check, CircleAlert, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Spinner } from '#src/ui/progress';
import { color, space, text, tones } from '#src/ui/theme';
import { useDocument } from './document-context';

const STATUSES = {
  saved: { icon: Check, words: 'Saved' },
  editing: { icon: Pencil, words: 'Unsaved changes' },
  saving: { icon: Spinner, words: 'Saving' },
  newerFound: { icon: Spinner, words: 'Loading a newer version' },
  saveFailed: { icon: CircleAlert, words: 'Not saved' },
};
const UNSAVED = ['editing', 'saving', 'newerFound', 'saveFailed'] as const;

/** Not a live region, which would speak at every pause. A failure is announced by its notice. */
const Status = styled.p<{ $isBad: boolean }>`
  ${text.detail}
  position: sticky;
  right: 0;
  display: flex;
  align-self: stretch;
  align-items: center;
  gap: ${space(1)};
  color: ${({ $isBad }) => ($isBad ? tones.bad.text : color.muted)};
  padding: ${space(0, 4, 0, 2)};
  background: ${color.surface};
  && {
    margin-left: auto;
  }
`;

export function SaveStatus(): ReactElement {
  const status = useSelector(
    useDocument().actor,
    (state) => UNSAVED.find((name) => state.matches({ created: name })) ?? 'saved',
  );
  const { icon: Icon, words } = STATUSES[status];
  return (
    <Status $isBad={status === 'saveFailed'}>
      <Icon /> {words}
    </Status>
  );
}
