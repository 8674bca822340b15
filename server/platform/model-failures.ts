import { APICallError, NoObjectGeneratedError, NoOutputGeneratedError, RetryError } from 'ai';

const TOO_LONG = 'The text did not fit the model’s context. Lower MODEL_CONTEXT_TOKENS.';
const OVERLOADED = 'The model’s server is overloaded.';
const BY_STATUS: Record<number, string> = {
  401: 'The model’s server did not accept the key. Check MODEL_API_KEY.',
  402: 'The model’s provider asks for payment.',
  403: 'The key may not use this model. Check MODEL_API_KEY and MODEL_NAME.',
  404: 'The model was not found. Check MODEL_NAME and MODEL_BASE_URL.',
  413: TOO_LONG,
  429: 'The provider’s rate limit or quota has been reached.',
  503: OVERLOADED,
  529: OVERLOADED,
};

function describeReply({ statusCode, responseBody = '' }: APICallError): string {
  if (!statusCode) return 'The model’s server could not be reached. Check MODEL_BASE_URL.';
  if (statusCode < 300) return 'The server’s reply was not a model’s. Check MODEL_BASE_URL and MODEL_PROVIDER.';
  if (statusCode < 400) return 'The model’s server redirects to another address. Check MODEL_BASE_URL.';
  if (statusCode === 400 && /context[ _](length|size|window)|prompt is too long/i.test(responseBody)) return TOO_LONG;
  const verb = statusCode < 500 ? 'refused the request' : 'failed';
  return BY_STATUS[statusCode] ?? `The model’s server ${verb} (HTTP ${statusCode}).`;
}

export function isMalformedAnswer(error: unknown): boolean {
  return NoObjectGeneratedError.isInstance(error) && error.finishReason === 'stop';
}

/** Never in the provider's own words, which may repeat the key or the text that was sent. */
export function describeFailure(error: unknown): string {
  if (RetryError.isInstance(error)) return describeFailure(error.lastError);
  if (APICallError.isInstance(error)) return describeReply(error);
  if (NoOutputGeneratedError.isInstance(error)) return 'The model gave no answer.';
  if (!NoObjectGeneratedError.isInstance(error)) return 'The model’s reply could not be read.';
  if (error.finishReason === 'content-filter') return 'The model declined to answer.';
  if (error.finishReason === 'length') return 'The model’s answer was cut off. Check MODEL_CONTEXT_TOKENS.';
  return 'The model’s answer was not in the form that was asked for.';
}
