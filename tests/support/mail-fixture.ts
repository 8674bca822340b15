import { startMailServer } from './mail-server';

/** Gives each browser test a mail server, which its Proviso sends through. */
export const withMailServer = (test) =>
  test.extend({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async mail({}, provide) {
      const mail = await startMailServer();
      await provide(mail);
      mail.drop();
    },
    settings: ({ mail }, provide) => provide(mail.settings()),
  });
