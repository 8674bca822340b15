import { ApiError } from './http';

/**
 * For a save's `catch`. The server's message shows the colleague's version and the form keeps the user's, so that
 * saving again is an informed choice. `forget` drops the value last seen, which lets that second save through.
 */
export function explainConflict(forget: (field: string) => void): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError) || error.details.code !== 'conflict') throw error;
    forget(error.details.field ?? '');
    throw new ApiError(`${error.message} Save again to replace it with yours.`, error.status, error.details);
  };
}
