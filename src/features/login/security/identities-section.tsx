import type { ReactElement } from 'react';
import { PROVIDER_NAMES, PROVIDERS, type Provider } from '#contract/rules/sign-in';
import type { OwnSecurity } from '#contract/security';
import { installation } from '#src/lib/installation';
import { prepareVisit } from '#src/lib/provider-visit';
import { useWrite } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { ItemList } from '#src/ui/item-list';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { ProviderMark } from '../provider-mark';
import type { Attempt } from './attempt';
import { Setting } from './setting';

export function IdentitiesSection({ own, attempt }: { own: OwnSecurity; attempt: Attempt }): ReactElement | null {
  const startLinking = useWrite('/auth/start_linking');
  const unlinkIdentity = useWrite('/auth/unlink_identity');
  const rows = PROVIDERS.map((provider) => ({
    provider,
    identity: own.identities.find((each) => each.provider === provider),
  })).filter(({ provider, identity }) => identity ?? installation.signInProviders?.includes(provider));
  if (rows.length === 0) return null;

  async function link(provider: Provider): Promise<void> {
    window.location.assign(await prepareVisit('link', provider, startLinking));
  }

  async function unlink(provider: Provider): Promise<void> {
    await unlinkIdentity({ provider });
    toast(`${PROVIDER_NAMES[provider]} is unlinked`);
  }

  return (
    <Section title="Linked accounts" caption="Log in with these in place of a password.">
      <ItemList>
        {rows.map(({ provider, identity }) => (
          <Setting
            key={provider}
            name={
              <>
                <ProviderMark provider={provider} /> <strong>{PROVIDER_NAMES[provider]}</strong>
              </>
            }
            detail={identity ? `Linked${identity.label && ` to ${identity.label}`}` : 'Not linked'}
          >
            <Button $small onClick={() => attempt(() => (identity ? unlink : link)(provider))}>
              {identity ? 'Unlink' : 'Link'} {PROVIDER_NAMES[provider]}
            </Button>
          </Setting>
        ))}
      </ItemList>
    </Section>
  );
}
