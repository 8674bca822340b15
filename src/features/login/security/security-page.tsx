import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { isAdmitted, useCan, useSession } from '#src/lib/session';
import { useConfirmed } from '#src/shared/use-confirmed';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { toast } from '#src/ui/toast-store';
import type { Attempt } from './attempt';
import { ColleaguesSection } from './colleagues-section';
import { IdentitiesSection } from './identities-section';
import { PolicySection } from './policy-section';
import { SessionsSection } from './sessions-section';
import { TwoFactorSection } from './two-factor-section';

export function SecurityPage(): ReactElement {
  const security = useRead('/auth/get_security', {});
  const isIn = isAdmitted(useSession());
  const [isAdmin, isOwner] = [useCan('admin'), useCan('owner')];
  const { confirmed, prompt } = useConfirmed(security.data?.policy.sso_only ?? false);
  const attempt: Attempt = (change) => void confirmed(change).catch(({ message }: Error) => toast(message, 'warning'));
  return (
    <Loaded query={security}>
      {(own) => (
        <Stack $gap={8}>
          <TwoFactorSection own={own} attempt={attempt} />
          {isIn && <IdentitiesSection own={own} attempt={attempt} />}
          {isIn && <SessionsSection />}
          {isIn && isOwner && <PolicySection own={own} attempt={attempt} />}
          {isIn && isAdmin && <ColleaguesSection attempt={attempt} />}
          {prompt}
        </Stack>
      )}
    </Loaded>
  );
}
