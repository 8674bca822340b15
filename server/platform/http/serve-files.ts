import { createReadStream } from 'node:fs';
import contentDisposition from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { found, Refusal } from '../errors';
import type { Services } from '../services';

const signedQuery = z.object({ expires: z.string(), signature: z.string() });

/** Always as a download of no particular type, so that an uploaded page or SVG can never run. */
export function serveFiles(app: FastifyInstance, { db, files, links }: Services): void {
  app.get<{ Params: { id: string } }>('/files/:id', { compress: false }, async ({ params: { id }, query }, reply) => {
    const { data: signed } = signedQuery.safeParse(query);
    if (!signed || !links.isValid(id, signed.expires, signed.signature)) {
      throw new Refusal(403, 'This link has expired. Open the file again from Proviso.');
    }
    const file = found(await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst(), 'file');
    return reply
      .headers({
        'content-type': 'application/octet-stream',
        'content-length': file.size,
        'content-disposition': contentDisposition(file.name),
        'content-security-policy': "sandbox; default-src 'none'",
        'cache-control': 'no-store',
      })
      .send(createReadStream(files.pathOf(file.account_id, id)));
  });
}
