import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import { installation } from '#src/lib/installation';
import { sessionActor } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Muted, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { ProviderMark } from './provider-mark';

const Or = styled(Muted)`
  display: flex;
  align-items: center;
  gap: ${space(3)};
  margin-top: ${space(3)};
  &::before,
  &::after {
    content: '';
    flex: 1;
    border-top: ${hairline};
  }
`;

export function ProviderButtons(): ReactElement | null {
  const chosen = useSelector(
    sessionActor(),
    (state) => state.matches({ signedOut: { form: 'leaving' } }) && state.context.method,
  );
  if (!installation.signInProviders?.length) return null;
  return (
    <Stack $gap={2}>
      {installation.signInProviders.map((provider) => (
        <Button
          key={provider}
          busy={chosen === provider}
          onClick={() => sessionActor().send({ type: 'provider.chosen', provider })}
        >
          {chosen !== provider && <ProviderMark provider={provider} />}
          Sign in with {PROVIDER_NAMES[provider]}
        </Button>
      ))}
      <Or>or</Or>
    </Stack>
  );
}
