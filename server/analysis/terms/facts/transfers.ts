import type { TransferTool } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { anyOf, type Cue, has } from '../../structure/cue';
import { OLD_DECISIONS, TOOL_NAMES, UK_CLAUSES } from '../languages/law-names';
import { mentionsIn, type Sides, type Source } from '../source';

/** A transfer tool on which the contract relies, and the statements that show it. */
export interface Reliance extends Omit<TransferTool, 'evidence'> {
  statements: Statement[];
}

/** Whether a statement names a tool only to say that it is past, invalid or unused. */
function isDisowned({ cues }: Source, { plain }: Statement, name: Cue): boolean {
  const { disowned, condition } = cues.transfers;
  const isDenied = ({ before, after }: Sides): boolean =>
    has(before, `(${disowned}) ~16 $`) || has(after, `^ ~16 (${disowned})`);
  return !has(plain, condition) && mentionsIn(plain, name).every(isDenied);
}

/** Whether the printed standard clauses are those for transfers, and not those of Article 28(7). */
export function printsTransferClauses({ body, cues }: Source): boolean {
  return body.some(({ inScc, plain }) => inScc && has(plain, cues.transfers.importer));
}

function relyingOnSccs(source: Source, mentions: Statement[]): Statement[] {
  const { scc, reliance, incorporated, example, transfer, importer, disowned } = source.cues.transfers;
  const isArticle28Set = mentions.some(({ plain }) => has(plain, TOOL_NAMES.scc_article_28));
  const firm = mentions.filter((statement) => {
    const { kind, plain, inScc, isRow } = statement;
    if (kind === 'heading' || inScc || has(plain, TOOL_NAMES.scc_article_28)) return false;
    if (isArticle28Set && !has(plain, transfer)) return false;
    if (kind === 'definition') return has(plain, incorporated);
    const isMeant = ({ before }: Sides): boolean => !has(before, example) && !has(before, `(${disowned}) ~3 $`);
    if (has(plain, `(${scc}) ~3 (${incorporated})`)) return true;
    return (isRow || has(plain, reliance) || has(plain, incorporated)) && mentionsIn(plain, scc).some(isMeant);
  });
  const printed = source.body.find(({ inScc, plain }) => inScc && has(plain, importer));
  const best = firm.toSorted((a, b) => Number(has(b.plain, incorporated)) - Number(has(a.plain, incorporated)));
  return printed ? [...best, printed] : best;
}

function sccTools(source: Source): Reliance[] {
  const { scc, of2021, ofOld, modules: moduleCues } = source.cues.transfers;
  const naming = (cue: Cue): Statement[] => source.statements.filter(({ plain }) => has(plain, cue));
  const [relying] = relyingOnSccs(source, naming(scc));
  if (!relying) return [];
  const modules = moduleCues.flatMap((cue, place) => {
    const named = naming(cue).filter((statement) => !statement.inScc && !isDisowned(source, statement, cue));
    return named.length > 0 ? [place + 1] : [];
  });
  const [current] = naming(anyOf(TOOL_NAMES.scc_2021, of2021, ...moduleCues)).filter(
    ({ plain }) => !has(plain, TOOL_NAMES.scc_article_28) || has(plain, TOOL_NAMES.scc_2021),
  );
  const anyOld = anyOf(...Object.values(OLD_DECISIONS), ofOld);
  const old = naming(anyOld).filter((statement) => !isDisowned(source, statement, anyOld));
  const tools: Reliance[] = [];
  if (current) tools.push({ tool: 'scc_2021', modules, statements: [relying, current] });
  if (old.length > 0) tools.push({ tool: 'scc_old', modules: [], statements: [...old.slice(0, 2), relying] });
  return tools.length > 0 ? tools : [{ tool: 'scc_unspecified', modules: [], statements: [relying] }];
}

/** The tools on which transfers rest (Arts. 45 to 47). One that is only defined, or given as an example, is left out. */
export function transferTools(source: Source): Reliance[] {
  const { reliance, incorporated, certified, example, bcr } = source.cues.transfers;
  const { uk_addendum, uk_idta, dpf, privacy_shield, safe_harbor, scc_article_28 } = TOOL_NAMES;
  const namesAddendum = source.statements.some(({ plain }) => has(plain, uk_addendum));
  const names = {
    uk_addendum: namesAddendum ? anyOf(uk_addendum, UK_CLAUSES) : uk_addendum,
    uk_idta,
    dpf,
    privacy_shield,
    safe_harbor,
    bcr,
  };
  const anyName = anyOf(...Object.values(names));
  const claims = source.body.filter(
    ({ plain, inScc }) =>
      !inScc && has(plain, anyName) && [reliance, incorporated, certified].some((cue) => has(plain, cue)),
  );
  const others = (Object.entries(names) as [keyof typeof names, Cue][]).map(([tool, name]): Reliance => {
    const isMeant = ({ plain }: Statement): boolean =>
      mentionsIn(plain, name).some(({ before }) => !has(before, example));
    return {
      tool,
      modules: [],
      statements: claims.filter((claim) => isMeant(claim) && !isDisowned(source, claim, name)),
    };
  });
  const article28 = source.statements.filter(({ plain }) => has(plain, scc_article_28));
  const tools: Reliance[] = [
    ...sccTools(source),
    { tool: 'scc_article_28', modules: [], statements: article28 },
    ...others,
  ];
  return tools.filter(({ statements }) => statements.length > 0);
}
