import { DomUtils } from 'htmlparser2';
import { assemble } from '../assemble';
import type { Reading } from '../reading';
import { bodyBlocks } from './body-blocks';
import { numberingOf } from './numbering';
import { openPackage } from './package';
import { PageCounter } from './page-counter';
import { stylesOf } from './styles';
import { attributeOf, childOf, childrenOf, nameOf } from './xml';

const CHANGES = new Set(['ins', 'del', 'moveFrom', 'moveTo']);

export function readDocx(file: Uint8Array): Reading {
  const { document, styles, numbering, footnotes, endnotes } = openPackage(file);
  const landmarks = DomUtils.findAll(
    (element) => nameOf(element) === 'sectPr' || CHANGES.has(nameOf(element)),
    [document],
  );
  const sections = landmarks.filter((element) => nameOf(element) === 'sectPr');
  const pages = new PageCounter(sections);
  const allNotes = [...childrenOf(footnotes), ...childrenOf(endnotes)];
  const blocks = bodyBlocks(childOf(document, 'body'), {
    styles: stylesOf(styles),
    numbering: numberingOf(numbering),
    pages,
    notes: new Map(allNotes.map((note) => [`${nameOf(note)} ${attributeOf(note, 'id')}`, note])),
  });

  const reading = assemble('docx', blocks, !pages.hasRecordedBreaks);
  const { notes } = reading.document;
  if (landmarks.length > sections.length)
    notes.push('The file has tracked changes. It was read as if all of them were accepted.');
  if (!pages.hasRecordedBreaks && reading.document.pages.length > 1) {
    notes.push('The file does not record where its pages end, so page numbers are estimates.');
  }
  return reading;
}
