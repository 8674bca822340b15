import { randomUUID } from 'node:crypto';
import { logIn, PASSWORD, send } from './client';

export const idOf = (client) => client.session.user_id;
export const tokenOf = (link: string) => new URL(link).hash.slice(1);
export const linkIn = (mail) => /\S+\/set-password#\S+/.exec(mail.text)?.[0] ?? '';

/** Adds a user who is to choose a password by a link. */
export async function invite(admin, fields = {}) {
  const reply = await admin.call('/api/users/new_user', {
    new_user_first_name: 'Invited',
    new_user_last_name: 'Colleague',
    new_user_email: `${randomUUID()}@example.com`,
    new_user_type: 'user',
    way_in: 'link',
    ...fields,
  });
  return { ...reply, ...reply.new_user_info };
}

export const useLink = (server, link: string, new_password = PASSWORD) =>
  send(server, '/auth/set_password', { token: tokenOf(link), new_password });

export const canLogIn = (server, email: string, password = PASSWORD) =>
  logIn(server, email, password).then(
    ({ session }) => Boolean(session.access_token),
    () => false,
  );

export const changeUser = (admin, user_id_to_update: string, update_data: object, rest = {}) =>
  admin.send('/api/users/update_user', { user_id_to_update, update_data, ...rest });

export const removeUser = (admin, user_id_to_delete: string, rest = {}) =>
  admin.send('/api/users/delete_user', { user_id_to_delete, ...rest });

/** So that the next sensitive change asks for the password again. */
export const ageSessions = (server) => server.sql(`update sessions set confirmed_at = '2020-01-01'`);
