import { Readable } from 'node:stream';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { oneLine } from '#contract/rules/merge-fields';
import type { Config } from '../config';
import { compose } from './compose';
import type { Channel, Mail, Outcome, Rejection } from './mail';
import type { SmtpOptions } from './smtp-options';

type SmtpError = Error & { responseCode?: number; response?: string };

/** A server may say this at any moment, so it is no verdict on the mail that it has just been given. */
const CLOSING_DOWN = 421;

const brief = (text: string): string => oneLine(text).slice(0, 500);

function rejection({ responseCode = 0, response, message }: SmtpError): Rejection {
  return { result: responseCode >= 500 ? 'refused' : 'deferred', detail: brief(response ?? message) };
}

async function transmit(connection: SMTPConnection, config: Config, mail: Mail): Promise<Outcome> {
  const { envelope, raw } = await compose(config, mail);
  // It is read only once the server asks for the data. Until then, a lost connection has delivered nothing.
  const body = Readable.from([raw], { objectMode: false });
  return new Promise((resolve) => {
    connection.send(envelope, body, (error: SmtpError | null, info) => {
      if (!error) return resolve({ result: 'accepted', detail: brief(info?.response ?? '') });
      connection.close();
      const isVerdict = error.responseCode !== undefined && error.responseCode !== CLOSING_DOWN;
      resolve(
        isVerdict || !body.readableDidRead ? rejection(error) : { result: 'unknown', detail: brief(error.message) },
      );
    });
  });
}

/** One bare connection, because only there can a mail that never left be told from one that got no reply. */
export function openSmtpChannel(options: SmtpOptions, config: Config): Promise<Channel | Rejection> {
  const connection = new SMTPConnection(options.connection);
  return new Promise((resolve) => {
    function finish(error?: SmtpError | null): void {
      if (error) {
        resolve(rejection(error));
        return connection.close();
      }
      resolve({
        greeting: brief(connection.lastServerResponse || ''),
        isOpen: () => !connection.destroyed,
        send: (mail) => transmit(connection, config, mail),
        close: () => (connection.destroyed ? undefined : connection.quit()),
      });
    }
    connection.on('error', finish);
    connection.once('end', () => setImmediate(resolve, rejection(new Error('The mail server closed the connection'))));
    connection.connect((error) => (error || !options.auth ? finish(error) : connection.login(options.auth, finish)));
  });
}
