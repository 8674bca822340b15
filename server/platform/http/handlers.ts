import type { z } from 'zod';
import type { Call, CallTable } from '#contract/call';
import type { Actor } from '../actor';
import type { FileLinks } from '../file-links';
import type { ReceivedFile } from '../file-store';
import type { Services } from '../services';

export interface PublicContext extends Services {
  /** The connection's address. */
  ip: string;
  /** The request's headers of these names. */
  origin?: string;
  userAgent?: string;
}

export interface Context extends PublicContext {
  actor: Actor;
  links: FileLinks;
}

export interface FormContext extends Context {
  file: ReceivedFile;
}

type ContextOf<Declared extends Call> = Declared extends { access: 'public' }
  ? PublicContext
  : Declared extends { file: string }
    ? FormContext
    : Context;

/** One handler for each call of a table. It is reached only with a permitted user and valid input. */
export type Handlers<Table extends CallTable> = {
  [Path in keyof Table]: Table[Path] extends Call
    ? (
        context: ContextOf<Table[Path]>,
        input: z.output<Table[Path]['input']>,
      ) => Promise<z.input<Table[Path]['output']>>
    : never;
};

export type Authenticate = (accessToken: string) => Promise<Actor | undefined>;
