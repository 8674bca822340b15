/** Makes a change that may need the password again, and shows a failure as a toast. */
export type Attempt = (change: () => Promise<unknown>) => void;
