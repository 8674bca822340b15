import { ApiError } from './http';

/** For a call's `catch`: says what failed before the server's reason why. */
export function failedTo(action: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError)) throw error;
    throw new ApiError(`Failed to ${action}. ${error.message}`, error.status, error.details);
  };
}
