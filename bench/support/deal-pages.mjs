import { randomUUID } from 'node:crypto';

const TABLES = ['files', 'readings', 'entities', 'dpas', 'analyses'];

function documentOf(texts) {
  let end = 0;
  const pages = texts.map(({ length }, index) => ({ number: index + 1, start: end, end: (end += length) }));
  return { format: 'text', text: texts.join(''), passages: [], pages, notes: [] };
}

/**
 * Replaces a server's analysed contracts by `count` DPAs of `length` pages, dealt in turn from the pages that they
 * have. Each DPA ends in a reference of its own. They are stored unindexed, and their texts are given.
 */
export function dealPages(db, count, length) {
  return db.transaction().execute(async (tx) => {
    const rows = await Promise.all(TABLES.map((table) => tx.selectFrom(table).selectAll().execute()));
    const stock = rows[TABLES.indexOf('readings')]
      .map(({ document }) => JSON.parse(document))
      .flatMap(({ text, pages }) => pages.map(({ start, end }) => `${text.slice(start, end).trim()}\n`))
      .filter((page) => page.length > 1 && page.length < 10_000);
    const [file, reading, entity, dpa, analysis] = rows.map(([first]) => first);
    await tx.deleteFrom('entities').execute();

    const texts = [];
    for (let index = 0; index < count; index++) {
      const pages = Array.from({ length }, (_, page) => stock[(index * length + page) % stock.length]);
      const document = documentOf(pages.with(-1, `${pages.at(-1)}Reference ${700_000 + index}\n`));
      const [file_id, entity_id, dpa_id, analysis_id] = Array.from({ length: 4 }, () => randomUUID());
      const copies = [
        { ...file, id: file_id },
        { ...reading, file_id, page_count: length, document: JSON.stringify(document) },
        { ...entity, id: entity_id, active_dpa_id: dpa_id },
        { ...dpa, id: dpa_id, entity_id, file_id, text_id: file_id, analysis_id },
        { ...analysis, id: analysis_id, dpa_id, text_id: file_id },
      ];
      for (const [at, table] of TABLES.entries()) await tx.insertInto(table).values(copies[at]).execute();
      texts.push(document.text);
    }
    return texts;
  });
}
