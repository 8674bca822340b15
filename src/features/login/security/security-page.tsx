import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { isAdmitted, useCan, useSession } from '#src/lib/session';
import { useConfirmed } from '#src/shared/use-confirmed';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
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
  return (
    <Loaded query={security}>
      {(own) => (
        <Stack $gap={8}>
          <TwoFactorSection own={own} confirmed={confirmed} />
          {isIn && <IdentitiesSection own={own} confirmed={confirmed} />}
          {isIn && <SessionsSection />}
          {isIn && isOwner && <PolicySection own={own} confirmed={confirmed} />}
          {isIn && isAdmin && <ColleaguesSection confirmed={confirmed} />}
          {prompt}
        </Stack>
      )}
    </Loaded>
  );
}
