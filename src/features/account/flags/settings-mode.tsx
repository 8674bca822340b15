import { RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html, type Confirmation } from '#src/ui/confirm-store';
import { Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { confirmDiscard } from '#src/ui/unsaved-changes';

export type ModeChange = 'custom' | 'default' | 'reset';

const QUESTIONS: Record<ModeChange, Pick<Confirmation, 'txt' | 'confirmBtnLabel'>> = {
  custom: {
    txt: html`Switch to custom settings? Any that you made earlier apply again, and every entity’s flags follow.`,
    confirmBtnLabel: 'Switch to custom',
  },
  default: {
    txt: html`Switch to the default settings? Your custom settings are kept for later, and every entity’s flags follow.`,
    confirmBtnLabel: 'Use defaults',
  },
  reset: {
    txt: html`Reset these settings to default? Your custom settings will be lost.`,
    confirmBtnLabel: 'Reset',
  },
};

interface Props {
  title: string;
  caption: string;
  usesDefault: boolean;
  onChange: (change: ModeChange) => Promise<unknown>;
  children: ReactNode;
}

/** Settings that are either Proviso's defaults or the account's own. */
export function SettingsMode({ title, caption, usesDefault, onChange, children }: Props): ReactElement {
  const isAdmin = useCan('admin');
  const apply = (change: ModeChange): Promise<void> =>
    onChange(change).then(
      () => toast(change === 'custom' ? 'Custom settings apply' : 'The default settings apply'),
      ({ message }: Error) => toast(message, 'warning'),
    );
  const ask = (change: ModeChange): void =>
    confirm({ ...QUESTIONS[change], icon: 'refresh', cb: (confirmed) => confirmed && void apply(change) });
  // Only what has been saved is kept for later.
  const switchMode = (): void => confirmDiscard((confirmed) => confirmed && ask(usesDefault ? 'custom' : 'default'));

  return (
    <Section title={title} caption={caption}>
      <Notice tone="neutral">
        <p>
          <strong>{usesDefault ? 'The default settings apply.' : 'Custom settings apply.'}</strong>
          {!isAdmin && ' An administrator can change them.'}
        </p>
        {isAdmin && (
          <Row>
            <Button $small onClick={switchMode}>
              {usesDefault ? 'Switch to custom' : 'Use defaults'}
            </Button>
            {!usesDefault && (
              <Button $small onClick={() => ask('reset')}>
                <RotateCcw /> Reset
              </Button>
            )}
          </Row>
        )}
      </Notice>
      {children}
    </Section>
  );
}
