import { screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { matchRoutes, Navigate } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { permissionFlags } from '#contract/rules/permissions';
import { anEntity, aSession, aUser, someSettings } from '#mocks/factories';
import { mock, refusal } from '#mocks/handlers';
import { address, api, openApp } from '../../../tests/support/app';
import { ALL_SCREENS } from '../../../tests/support/screens';
import { routes } from './routes';

const press = async (role, name) => userEvent.click(await screen.findByRole(role, { name }));
const heading = (name) => screen.findByRole('heading', { level: 1, name });

async function logIn() {
  api.use(mock('/auth/login', () => aSession()));
  await userEvent.type(await screen.findByLabelText('Email address'), 'owner@example.com');
  await userEvent.type(screen.getByLabelText('Password'), 'secret{Enter}');
}

test.each([
  ['/', '/dpas?pageIdx=1'],
  ['/login', '/insights'],
  ['/account', '/account/profile'],
  ['/dpas?page=1&sortBy=a-z', '/dpas?page=1&sortBy=a-z&pageIdx=1'],
])('a signed-in user who opens %s lands on %s', async (path, landing) => {
  openApp(path, aSession());
  await waitFor(() => expect(address()).toBe(landing));
});

test('the browser’s sweep of screens has an address for every route', () => {
  const leaves = (route) => route.children?.flatMap(leaves) ?? [route];
  const swept = new Set(ALL_SCREENS.map(([path]) => matchRoutes(routes, path).at(-1).route));
  const isRedirect = ({ element }) => element?.type === Navigate;
  expect(routes.flatMap(leaves).filter((route) => !swept.has(route) && !isRedirect(route))).toEqual([]);
});

test('the guard sends a visitor to log in, and then on to where they were going', async () => {
  localStorage.setItem('left', 'over');
  openApp('/account/profile?from=mail');
  await screen.findByText('Please log in to access this page.');
  expect([address(), localStorage.length]).toEqual(['/login', 0]);

  await logIn();
  await heading('My account');
  expect(address()).toBe('/account/profile?from=mail');
});

test('logout ends the session on the server, and remembers the page', async () => {
  const session = aSession();
  const revoked = vi.fn(() => ({ status: 'success' }));
  api.use(mock('/auth/logout', revoked));
  openApp('/account/profile', session);
  await press('button', 'Profile menu');
  await press('menuitem', 'Logout');
  await heading('Log in');
  expect(screen.queryByText('Please log in to access this page.')).toBeNull();

  await logIn();
  await heading('My account');
  expect(revoked.mock.calls[0][0]).toEqual({ refresh_token: session.refresh_token });
});

test('an admin route turns a user away', async () => {
  openApp('/account/all-users', aSession({ user_permissions: permissionFlags('user') }));
  await screen.findByText('You do not have permission to access this page.');
  await waitFor(() => expect(address()).toBe('/dpas?pageIdx=1'));
});

test('an unknown path is not found, under a header that marks no link', async () => {
  openApp('/no/such/page', aSession());
  await heading('Page not found');
  expect(screen.getByRole('link', { name: 'DPAs' }).getAttribute('aria-current')).toBe('false');
});

test('an entity’s path opens its DPA at the page asked for, under the DPAs link', async () => {
  api.use(mock('/api/entity/get_entity_info', () => refusal(404, 'This entity does not exist, or it was deleted.')));
  openApp('/entity/gone?page=3', aSession());
  await screen.findByText('This entity does not exist, or it was deleted.');
  expect(address()).toBe('/entity/gone/dpa?page=3');
  expect(screen.getByRole('link', { name: 'DPAs', current: 'page' })).toBeTruthy();
});

test('leaving a changed form asks first, by link or by logout', async () => {
  openApp('/account/profile', aSession());
  await userEvent.type(await screen.findByLabelText('First name'), 'ed');

  await press('button', 'Profile menu');
  await press('menuitem', 'Logout');
  await press('button', 'Keep editing');
  await press('link', 'DPAs');
  await press('button', 'Keep editing');
  expect(screen.getByLabelText('First name').value).toBe('Tested');

  await press('link', 'DPAs');
  await press('button', 'Discard changes');
  await heading('DPAs');
});

test('the error summary takes the focus, and leads to its field', async () => {
  openApp('/login');
  await press('button', 'Log in');
  expect((await screen.findByRole('alert')).parentElement).toBe(document.activeElement);
  await press('button', 'Enter your password');
  await waitFor(() => expect(document.activeElement).toBe(screen.getByLabelText('Password')));
});

test.each([
  [true, 1],
  [false, 2],
])('with cache_data %s, coming back to the list makes %i requests in all', async (cache_data, count) => {
  const list = vi.fn(() => ({ entities: [anEntity()], total: 1 }));
  api.use(
    mock('/api/user/get_settings', () => someSettings({ cache_data })),
    mock('/api/entity/get_all', list),
  );
  openApp('/account/profile', aSession());
  for (let visit = 0; visit < 2; visit++) {
    await screen.findByLabelText('First name');
    await press('link', 'DPAs');
    await screen.findByText('Example Hosting GmbH');
    await press('button', 'Profile menu');
    await press('menuitem', 'My account');
  }
  await screen.findByLabelText('First name');
  expect(list).toHaveBeenCalledTimes(count);
});

test('somebody who has just been promoted is not turned away from their new pages', async () => {
  let reply;
  const replied = new Promise((resolve) => (reply = resolve));
  api.use(mock('/api/user/get_user_info', () => replied));
  openApp('/account/all-users', aSession({ user_permissions: permissionFlags('read_only') }));
  await heading('My account');
  reply({ user_info: aUser({ type: 'owner' }) });
  await screen.findByRole('option', { name: 'Users' });
  expect(address()).toBe('/account/all-users');
});

test('a promotion shows without a new login', async () => {
  api.use(mock('/api/user/get_user_info', () => ({ user_info: aUser({ type: 'admin' }) })));
  openApp('/account/profile', aSession({ user_permissions: permissionFlags('read_only') }));
  await screen.findByRole('option', { name: 'Users' });
  expect(screen.queryByRole('option', { name: 'Billing' })).toBeNull();
});
