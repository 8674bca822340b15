import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Output } from '#contract/calls';
import { oneTimeCode, type OneTimeCode } from '#contract/two-factor';
import { save } from '#src/lib/download';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Muted, Row, Stack } from '#src/ui/layout';
import { color, radius, space, text } from '#src/ui/theme';
import { CodeField } from '../code-field';
import { QrCode } from './qr-code';

const Secret = styled.div`
  ${text.detail}
  padding: ${space(2, 3)};
  font-family: ui-monospace, monospace;
  text-align: center;
  background: ${color.sunken};
  border-radius: ${radius.control};
  user-select: all;
`;

interface AskProps {
  onSubmit: (values: OneTimeCode) => Promise<void>;
  onClose: () => void;
}

function CodeDialog({
  title,
  onClose,
  ...props
}: AskProps & { title: string; submitLabel: string; children: ReactNode }): ReactElement {
  const form = useSchemaForm(oneTimeCode, { code: '' });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} guarded={false} actions={<Button onClick={onClose}>Cancel</Button>} {...props} />
    </Dialog>
  );
}

export function SetUpDialog({
  secret,
  otpauth_uri,
  ...props
}: AskProps & Output<'/auth/two_factor/start'>): ReactElement {
  return (
    <CodeDialog title="Set up two-factor sign-in" submitLabel="Turn on" {...props}>
      <Stack $gap={2}>
        <p>Scan this with an authenticator app or a password manager.</p>
        <QrCode text={otpauth_uri} label="QR code for your authenticator app" />
        <Muted>Or type this key into it:</Muted>
        <Secret>{secret.replace(/.{4}(?!$)/g, '$& ')}</Secret>
      </Stack>
      <CodeField hint="The six digits that the app now shows. Your other sessions will end." />
    </CodeDialog>
  );
}

export function ProveDialog({
  warning,
  ...props
}: AskProps & { title: string; submitLabel: string; warning: string }): ReactElement {
  return (
    <CodeDialog {...props}>
      <p>{warning}</p>
      <TextField
        name="code"
        label="Code"
        hint="From your authenticator app, or a recovery code."
        autoComplete="one-time-code"
      />
    </CodeDialog>
  );
}

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactElement {
  const download = (): void =>
    save(new Blob([`${codes.join('\n')}\n`], { type: 'text/plain' }), 'proviso-recovery-codes.txt');
  return (
    <Dialog title="Save your recovery codes" onClose={onClose}>
      <p>
        Each lets you in once if you lose your phone. They are shown only now, so keep them somewhere apart from it.
      </p>
      <Secret as="ul" aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </Secret>
      <Row>
        <Button $look="primary" onClick={download}>
          <Download /> Download
        </Button>
        <Button onClick={onClose}>I have saved them</Button>
      </Row>
    </Dialog>
  );
}
