import { fold } from '#contract/rules/fold';

/** What a template says to whoever fills it in, as opposed to what they wrote. */

const INSTRUCTION = new RegExp(
  [
    /\?$|^[[<(].*[\]>)]$|\b(?:e\.g\.|z\. ?b\.|bspw\.|p\. ?ex\.|par exemple|for example|zum beispiel|please|bitte|veuillez|your?|vous|votre|vos|ihre[rn]?)(?: |$)/,
    /^(?:enter|describe|list (?!of)|state|select|specify|explain|give|indicate|choose|insert|name the|tick|identify|e\.?g\b|ex ?[.:]|what|who|why|which|where|how)\b/,
    /^(?:indiqu|decri[vr]|precis|list|renseign|selectionn|saisi[rs]|chois|mentionn|expliqu)\w*(?:ez|er|re?)\b|^(?:quel|pourquoi|qui |combien)/,
    /^\w+en sie\b|\b(?:angeben|eintragen|auswahlen|beschreiben|auflisten|benennen|nennen)\.?$|^(?:welche|warum|wer |wie |wozu)/,
    /^(?:mandatory|required|optional|free text|text|drop-?down|obligatoire|facultatif|texte libre|pflicht\w*|freitext|auswahl\w*)$/,
    /^art(?:icle|ikel|\.)? ?30\b|^[a-z]+: ?[a-z]+$|^use https?:/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const PLACEHOLDER =
  /^[-–[<( ]*(?:(?:please )?(?:select|choose)(?: (?:an? (?:item|option|value)|one|from)\b.*)?|click (?:or tap )?here to .*|selectionnez\b.*|choisissez\b.*|(?:bitte )?(?:aus)?wahlen(?: sie .*)?|klicken (?:oder tippen )?sie .*|[_.…]{4,})[-–\]>).…: ]*$/;
const EXAMPLE = '(?:example|exemple|beispiel|muster|sample)';
const EXAMPLE_MARK = new RegExp(
  `^(?:[([]${EXAMPLE}[)\\]]|${EXAMPLE}(?: ?\\d)?(?: ?:| [-–]|$)|e\\.g\\.|z\\. ?B\\.|Bsp\\.:?|ex ?:)\\s*|\\s*(?:[([]${EXAMPLE}[)\\]]|[-–] ${EXAMPLE})$`,
  'i',
);
const GUIDANCE_HEADING =
  /^(?:guidance|notes (?:for|on)|help|hints?|instructions?|explanation|examples?|what to \w+|how to \w+|definition|aide|consignes?|explications?|exemples?|(?:ausfull)?hinweise?|ausfullhilfe|erlauterung(?:en)?|erklarung|beispiele?)\b(?! ?[:\d])/;

const ANSWER_HEADING =
  /^(?:your |votre |ihre )?(?:answer|response|value|entry|reponse|valeur|antwort|angabe|eintrag|eingabe)(?:s|n|en)?$/;

export const isInstruction = (text: string): boolean => INSTRUCTION.test(fold(text).replaceAll('\n', ' '));
export const isPlaceholder = (text: string): boolean => text.length < 200 && PLACEHOLDER.test(fold(text));
export const isGuidanceHeading = (text: string): boolean => text.length < 40 && GUIDANCE_HEADING.test(fold(text));
export const isAnswerHeading = (text: string): boolean => ANSWER_HEADING.test(fold(text));
export const isExample = (text: string): boolean => EXAMPLE_MARK.test(text);
export const withoutExampleMark = (text: string): string => text.replace(EXAMPLE_MARK, '') || text;

/** A real row may hold one question or one "e.g.", but hardly in half of its cells. */
export function isGuidance(texts: string[]): boolean {
  const numbersColumns =
    texts.length > 3 && texts.every((text, index) => text.replace(/[().]/g, '') === `${index + 1}`);
  return numbersColumns || texts.filter(isInstruction).length >= Math.max(2, texts.length / 2);
}

const DEFINITION =
  /^(?:the|any|an?|(?:\w+ )?(?:names?|types?|description|categor\w+|details|list|liste|nom|art|angabe|beschreibung|bezeichnung) (?:of|de|du|des|der|von)|les?|la|die|der|das|alle) /;

export function isDefinitions(texts: string[]): boolean {
  return (
    texts.filter((text) => DEFINITION.test(fold(text)) || isInstruction(text)).length >= Math.max(3, texts.length * 0.6)
  );
}

const TICK = /^(?:[x×✓✔☑☒✅]\uFE0F?|\[x\])$/iu;
const BOX = /([☐□☑☒✅]|\[[ x]?\])/iu;

export const isTick = (text: string): boolean => TICK.test(text);
export const isEmptyBox = (text: string): boolean => /^(?:[☐□]|\[ ?\])$/u.test(text);

/** Of "☒ Staff ☐ Customers", or of "Staff ☒ Customers ☐", the options that are ticked. */
export function ticked(text: string): string {
  const parts = text.split(BOX);
  const boxes = parts.filter((_part, index) => index % 2 === 1);
  if (isTick(text) || (parts[0] !== '' && !boxes.some(isEmptyBox))) return text;
  const boxFollows = parts[0] !== '' && parts.at(-1) === '';
  return parts
    .filter((_part, index) => index % 2 === 0 && !isEmptyBox(parts[boxFollows ? index + 1 : index - 1] ?? ''))
    .map((option) => option.replace(/^[\s,;]+|[\s,;]+$/g, ''))
    .filter(Boolean)
    .join('\n');
}
