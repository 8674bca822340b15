export type ReadErrorCode =
  | 'not_found'
  | 'empty'
  | 'corrupt'
  | 'password_protected'
  | 'too_large'
  | 'too_many_pages'
  | 'unsupported'
  | 'timed_out'
  | 'bad_range';

/** A fault of the file, which trying again will not mend. The message is a sentence for the user. */
export class ReadError extends Error {
  constructor(
    readonly code: ReadErrorCode,
    message: string,
  ) {
    super(message);
  }
}
