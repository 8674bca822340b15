import { useState, type ReactElement } from 'react';
import type { Output } from '#contract/calls';
import { countOf } from '#contract/rules/count-of';
import type { OwnSecurity } from '#contract/security';
import type { OneTimeCode } from '#contract/two-factor';
import { formatDate } from '#src/lib/format';
import { useWrite } from '#src/lib/queries';
import { amendSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { ItemList } from '#src/ui/item-list';
import { Notice } from '#src/ui/notice';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import type { Attempt } from './attempt';
import { OnOrOff, Setting } from './setting';
import { ProveDialog, RecoveryCodesDialog, SetUpDialog } from './two-factor-dialogs';

type Step =
  | { name: 'scan'; start: Output<'/auth/two_factor/start'> }
  | { name: 'save'; codes: string[] }
  | { name: 'renew' | 'turnOff' };

export function TwoFactorSection({ own, attempt }: { own: OwnSecurity; attempt: Attempt }): ReactElement {
  const { two_factor } = own;
  const isRequired = own.policy.two_factor_required;
  const removal = isRequired ? 'Replace' : 'Turn off';
  const [step, setStep] = useState<Step>();
  const start = useWrite('/auth/two_factor/start');
  const turnOn = useWrite('/auth/two_factor/turn_on');
  const renew = useWrite('/auth/two_factor/new_recovery_codes');
  const turnOff = useWrite('/auth/two_factor/turn_off');
  const close = (): void => setStep(undefined);
  const begin = (): void => attempt(async () => setStep({ name: 'scan', start: await start({}) }));

  async function switchOn(code: OneTimeCode): Promise<void> {
    setStep({ name: 'save', codes: (await turnOn(code)).recovery_codes });
    amendSession({ must_set_up_two_factor: false });
  }

  async function switchOff(code: OneTimeCode): Promise<void> {
    await turnOff(code);
    close();
    amendSession({ must_set_up_two_factor: isRequired });
    if (isRequired) begin();
    else toast('Two-factor sign-in is off');
  }

  return (
    <Section title="Two-factor sign-in" caption="A code from your phone, each time you log in.">
      {isRequired && !two_factor && (
        <Notice tone="warning">Your company requires this. Set it up before you go on.</Notice>
      )}
      <ItemList>
        <Setting
          name={
            <>
              <strong>Authenticator app</strong> <OnOrOff isOn={two_factor !== null} />
            </>
          }
          detail={
            two_factor
              ? `Since ${formatDate(two_factor.since)}.`
              : 'With it, a stolen password is not enough to get in.'
          }
        >
          <Button
            $small
            $look={two_factor ? 'plain' : 'primary'}
            onClick={two_factor ? () => setStep({ name: 'turnOff' }) : begin}
          >
            {two_factor ? removal : 'Set up'}
          </Button>
        </Setting>
        {two_factor && (
          <Setting
            name={<strong>Recovery codes</strong>}
            detail={`${countOf(two_factor.recovery_codes_left, 'code')} left, for when you are without your phone.`}
          >
            <Button $small onClick={() => setStep({ name: 'renew' })}>
              Make new codes
            </Button>
          </Setting>
        )}
      </ItemList>
      {step?.name === 'scan' && <SetUpDialog {...step.start} onSubmit={switchOn} onClose={close} />}
      {step?.name === 'save' && <RecoveryCodesDialog codes={step.codes} onClose={close} />}
      {step?.name === 'renew' && (
        <ProveDialog
          title="Make new recovery codes"
          warning="The codes that you have now will stop working."
          submitLabel="Make new codes"
          onSubmit={async (code) => setStep({ name: 'save', codes: (await renew(code)).recovery_codes })}
          onClose={close}
        />
      )}
      {step?.name === 'turnOff' && (
        <ProveDialog
          title={isRequired ? 'Replace your authenticator app' : 'Turn off two-factor sign-in'}
          warning="The codes of your present app, and your recovery codes, will stop working."
          submitLabel={isRequired ? 'Continue' : 'Turn off'}
          onSubmit={switchOff}
          onClose={close}
        />
      )}
    </Section>
  );
}
