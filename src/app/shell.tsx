import { Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { useRead } from '#src/lib/queries';
import { isAdmitted, useSession } from '#src/lib/session';
import { ConfirmModal } from '#src/ui/confirm-modal';
import { LoadingPage } from '#src/ui/page';
import { color, layer, radius, space } from '#src/ui/theme';
import { useUnsavedChangesPrompt } from '#src/ui/unsaved-changes';
import { Header } from './header';
import { useKeptFocus } from './use-kept-focus';
import { useOwnRights } from './use-own-rights';

const SkipLink = styled.a`
  position: fixed;
  top: ${space(2)};
  left: ${space(2)};
  z-index: ${layer.toast};
  padding: ${space(2, 3)};
  background: ${color.accent};
  border-radius: ${radius.control};
  &:not(:focus) {
    translate: 0 -200%;
  }
`;

const Main = styled.main`
  &:focus {
    outline: none;
  }
`;

export function Shell(): ReactElement {
  const session = useSession();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  useUnsavedChangesPrompt();
  useOwnRights();
  useKeptFocus(main);
  // Every other read looks up `cache_data` in these.
  useRead('/api/user/get_settings', {}, { enabled: isAdmitted(session) });
  useEffect(() => {
    // On a narrow screen, arrow keys go from page to page in a side navigation's list.
    const isChoosing = document.activeElement instanceof HTMLSelectElement;
    if (shownPath.current !== pathname && !isChoosing) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      <SkipLink href="#main">Skip to content</SkipLink>
      {session && <Header session={session} />}
      <Main id="main" ref={main} tabIndex={-1}>
        <Suspense fallback={<LoadingPage />}>
          <Outlet />
        </Suspense>
      </Main>
      <ConfirmModal />
    </>
  );
}
