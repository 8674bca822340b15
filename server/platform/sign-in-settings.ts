import { z } from 'zod';
import { PROVIDERS, type Provider } from '#contract/rules/sign-in';
import { isLoopback } from './is-loopback';

export const MICROSOFT_CLOUD = 'https://login.microsoftonline.com';

const isOrigin = (text: string): boolean =>
  URL.canParse(text) && /^https?:/.test(text) && new URL(text).origin === text;
const withoutEndSlash = (url: string): string => url.trim().replace(/\/+$/, '');

const providerAddress = z
  .string()
  .transform(withoutEndSlash)
  .refine(
    (url) =>
      URL.canParse(url) &&
      (url.startsWith('https://') || (url.startsWith('http://') && isLoopback(new URL(url).hostname))),
    'must be an address that starts with https://',
  );

export const signInSettings = z.object({
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: providerAddress.default('https://accounts.google.com'),
  MICROSOFT_CLIENT_ID: z.string().optional(),
  MICROSOFT_CLIENT_SECRET: z.string().optional(),
  MICROSOFT_TENANT: z
    .string()
    .toLowerCase()
    .regex(
      /^(organizations|common|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/,
      'must be a tenant ID, organizations or common',
    )
    .default('organizations'),
  MICROSOFT_AUTHORITY: providerAddress.default(MICROSOFT_CLOUD),
  CROSS_ORIGIN_LOGIN_ORIGINS: z
    .string()
    .transform((list) => list.split(',').map(withoutEndSlash))
    .refine((list) => list.every(isOrigin), 'must be origins such as https://portal.example.com, parted by commas')
    .default([]),
});

export type SignInSettings = z.infer<typeof signInSettings>;

const prefixOf = (provider: Provider): Uppercase<Provider> => provider.toUpperCase() as Uppercase<Provider>;

export function clientAt(settings: SignInSettings, provider: Provider): { id: string; secret: string } | undefined {
  const [id, secret] = [settings[`${prefixOf(provider)}_CLIENT_ID`], settings[`${prefixOf(provider)}_CLIENT_SECRET`]];
  return id && secret ? { id, secret } : undefined;
}

export function configuredProviders(settings: SignInSettings): Provider[] {
  return PROVIDERS.filter((provider) => clientAt(settings, provider));
}

/** Half a client is a slip, which would otherwise show only as a missing button. */
export function checkSignInSettings(given: SignInSettings, context: z.RefinementCtx): void {
  for (const prefix of PROVIDERS.map(prefixOf)) {
    const [id, secret] = [`${prefix}_CLIENT_ID`, `${prefix}_CLIENT_SECRET`] as const;
    if (Boolean(given[id]) === Boolean(given[secret])) continue;
    const [missing, present] = given[id] ? [secret, id] : [id, secret];
    context.addIssue({ code: 'custom', path: [missing], message: `must be set when ${present} is` });
  }
}
