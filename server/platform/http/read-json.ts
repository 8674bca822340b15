import type { Readable } from 'node:stream';
import type { Caller } from './caller';
import { MAX_ANONYMOUS_KB, MAX_BODY_MB, MAX_JSON_DEPTH, MAX_JSON_VALUES, requestTooLarge } from './limits';

const TOKEN = /"access_token"\s{0,99}:\s{0,99}"([^"\\]{1,200})"/;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE, END_BRACKET, END_BRACE] = Buffer.from('"\\,[{]}');

const findToken = (chunks: Buffer[]): string | undefined => TOKEN.exec(Buffer.concat(chunks).toString('latin1'))?.[1];

/** Counts without parsing, since it is the parsed form that would fill the memory. */
function assertModest(json: Buffer): void {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    else if (byte === END_BRACKET || byte === END_BRACE) depth--;
    else if (byte === COMMA || byte === BRACKET || byte === BRACE) {
      if (++values > MAX_JSON_VALUES) throw requestTooLarge(MAX_JSON_VALUES, 'values');
      if (byte !== COMMA && ++depth > MAX_JSON_DEPTH) throw requestTooLarge(MAX_JSON_DEPTH, 'levels of nesting');
    }
  }
}

/** Gives text that is safe to parse. A token may stand anywhere in it, so in a long one it is sought unparsed. */
export async function readJson(body: Readable, caller: Caller): Promise<string> {
  const chunks: Buffer[] = [];
  let [size, isLong] = [0, false];
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BODY_MB * 1024 * 1024) throw requestTooLarge(MAX_BODY_MB, 'MB');
      if (isLong || size <= MAX_ANONYMOUS_KB * 1024) continue;
      isLong = true;
      if (caller.isPublic) throw requestTooLarge(MAX_ANONYMOUS_KB, 'KB');
      const token = findToken(chunks);
      if (token) await caller.identify(token);
      else caller.awaitToken();
    }
  } finally {
    // The rest is read and dropped: a browser shows no reply until it has sent everything.
    body.resume();
  }
  if (isLong && caller.isStranger()) await caller.identify(findToken(chunks));
  const json = Buffer.concat(chunks);
  assertModest(json);
  return json.toString();
}
