import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import type { OwnSecurity, SignInPolicy } from '#contract/security';
import { installation } from '#src/lib/installation';
import { useRead, useWrite } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { ItemList } from '#src/ui/item-list';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import type { Attempt } from './attempt';
import { OnOrOff, Setting } from './setting';

interface Rule {
  key: keyof SignInPolicy;
  name: string;
  detail: string;
  /** What turning it on does to the others. */
  effect: string;
  /** Why it cannot be turned on yet. */
  obstacle?: string;
}

function useRules({ two_factor, identities }: OwnSecurity): Rule[] {
  const colleagues = useRead('/auth/colleagues/get_all', {}).data?.colleagues ?? [];
  const unlinked = colleagues.filter(({ providers }) => providers.length === 0).length;
  const providers = installation.signInProviders?.map((provider) => PROVIDER_NAMES[provider]).join(' or ');
  const unlinkedWarning = `${countOf(unlinked, 'user has', 'users have')} linked no account yet, and will get in only if ${providers} vouches for their address.`;
  const notLinked = identities.length > 0 ? undefined : `First log in with ${providers} yourself.`;
  return [
    {
      key: 'two_factor_required',
      name: 'Require two-factor sign-in',
      detail: 'Everyone needs an authenticator app, however they log in.',
      effect: 'Those who have none must set it up before they can go on working.',
      obstacle: two_factor ? undefined : 'First set it up for yourself.',
    },
    {
      key: 'sso_only',
      name: 'Single sign-on only',
      detail: 'Passwords stop working for everyone.',
      effect: `Everyone who logged in with a password is signed out. ${unlinked > 0 ? unlinkedWarning : ''}`,
      obstacle: providers ? notLinked : 'Whoever runs this server must first set up Google or Microsoft sign-in.',
    },
  ];
}

export function PolicySection({ own, attempt }: { own: OwnSecurity; attempt: Attempt }): ReactElement {
  const update = useWrite('/auth/update_policy');
  const rules = useRules(own);

  function toggle({ key, name, effect }: Rule): void {
    const isOn = own.policy[key];
    const save = (): void =>
      attempt(() => update({ update_data: { [key]: !isOn } }).then(() => toast(`${name}: ${isOn ? 'off' : 'on'}`)));
    if (isOn) return save();
    confirm({
      txt: html`<strong>${name}?</strong> ${effect}`,
      icon: 'warning',
      confirmBtnLabel: 'Turn on',
      cb: (yes) => yes && save(),
    });
  }

  return (
    <Section title="Rules for the company" caption="Only an owner can change these.">
      <ItemList>
        {rules.map((rule) => {
          const isOn = own.policy[rule.key];
          const obstacle = isOn ? undefined : rule.obstacle;
          const verb = isOn ? 'Turn off' : 'Turn on';
          return (
            <Setting
              key={rule.key}
              name={
                <>
                  <strong>{rule.name}</strong> <OnOrOff isOn={isOn} />
                </>
              }
              detail={`${rule.detail} ${obstacle ?? ''}`}
            >
              {!obstacle && (
                <Button $small aria-label={`${verb}: ${rule.name}`} onClick={() => toggle(rule)}>
                  {verb}
                </Button>
              )}
            </Setting>
          );
        })}
      </ItemList>
    </Section>
  );
}
