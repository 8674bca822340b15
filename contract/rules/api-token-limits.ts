/** Whole families of calls, so that one added later is closed to tokens from the start. */
const SESSION_ONLY = /^\/(auth\/|api\/(user\/|users\/|api_tokens\/|account\/close$))/;

const HARMLESS = ['/api/user/get_settings', '/api/user/get_user_info', '/api/users/get_all_users'];

/** A stolen token must not be able to make itself a way in that outlives it, nor to destroy the account. */
export function needsSession(path: string): boolean {
  return SESSION_ONLY.test(path) && !HARMLESS.includes(path);
}
