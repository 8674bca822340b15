import { createContext } from 'react';

/** Notes that a form is open in a conversation, and gives what takes the note back. */
export const WritingContext = createContext<((uid: string) => () => void) | null>(null);
