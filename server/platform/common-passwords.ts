let listed: Promise<Set<string>> | undefined;

async function loadList(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set(dictionary['passwords-common']);
}

/** Few leaked passwords are long enough as they are, so the usual ways of padding one are undone first. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const common = await (listed ??= loadList());
  const text = password.normalize('NFKC').toLowerCase();
  const repeated = /^(.+?)\1+$/su.exec(text)?.[1] ?? text;
  const unpadded = /^(\p{L}+)\P{L}{1,8}$/u.exec(text)?.[1] ?? text;
  return repeated.length <= 4 || [text, repeated, unpadded].some((form) => common.has(form));
}
