import axios, { type AxiosRequestConfig } from 'axios';
import type { CallPath, Input, Output, PublicPath } from '#contract/calls';
import type { ErrorReply } from '#contract/fields';
import { urlOf } from './installation';

const TIMEOUT_MS = 60_000;
const NO_ANSWER = 'The server did not answer. Check your connection, then try again.';

/** The message is a sentence for the user. `status` is null when no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number | null,
    readonly details: Pick<ErrorReply, 'code' | 'field'> = {},
  ) {
    super(message);
  }
}

export async function post<Path extends CallPath>(
  path: Path,
  body: unknown,
  options: AxiosRequestConfig = {},
): Promise<Output<Path>> {
  try {
    return (await axios.post<Output<Path>>(urlOf(path), body, { timeout: TIMEOUT_MS, ...options })).data;
  } catch (error) {
    if (!axios.isAxiosError<Partial<ErrorReply> | null>(error)) throw error;
    if (!error.response) throw new ApiError(NO_ANSWER, null);
    const { status, data } = error.response;
    throw new ApiError(data?.error ?? `The server answered with error ${status}. Try again.`, status, data ?? {});
  }
}

/** A call that needs no session, and so is never repeated. */
export function publicCall<Path extends PublicPath>(path: Path, input: Input<Path>): Promise<Output<Path>> {
  return post(path, input);
}
