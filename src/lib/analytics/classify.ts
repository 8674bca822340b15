const CATEGORIES = {
  validation: 'validation_error',
  authentication: 'auth_error',
  network: 'network_error',
  permission: 'permission_error',
  api: 'api_error',
  unknown: 'unknown_error',
} as const;
type ErrorClass = keyof typeof CATEGORIES;

/** Never the message, which may quote a name, a contract or a search. */
export interface ErrorFacts {
  source: 'call' | 'form' | 'render' | 'window' | 'rejection';
  error_class: ErrorClass;
  category: (typeof CATEGORIES)[ErrorClass] | 'business_logic_error';
  call?: string;
  status?: number | null;
  code?: string;
  error_name?: string;
  /** The script, line and column. */
  location?: string;
}

const CLASS_OF_STATUS: Partial<Record<number, ErrorClass>> = {
  400: 'validation',
  401: 'authentication',
  403: 'permission',
  413: 'validation',
  415: 'validation',
};
const REFUSED_BY_STATE = 409;

export const INVALID_FORM: ErrorFacts = { source: 'form', error_class: 'validation', category: CATEGORIES.validation };

/** `status` is null when no answer came. */
export function failedCall(call: string, status: number | null, code?: string): ErrorFacts {
  const error_class = status === null ? 'network' : (CLASS_OF_STATUS[status] ?? 'api');
  const category = status === REFUSED_BY_STATE ? 'business_logic_error' : CATEGORIES[error_class];
  return { source: 'call', error_class, category, call, status, code };
}

export function uncaught(source: 'render' | 'window' | 'rejection', error: unknown): ErrorFacts {
  const facts = { source, error_class: 'unknown', category: CATEGORIES.unknown } as const;
  if (!(error instanceof Error)) return facts;
  return {
    ...facts,
    error_name: /^[A-Za-z]*Error$/.exec(error.name)?.[0],
    location: /\/assets\/([\w.-]+\.js:\d+:\d+)/.exec(error.stack ?? '')?.[1],
  };
}
