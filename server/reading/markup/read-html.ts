import { assemble } from '../assemble';
import type { Reading } from '../reading';
import { htmlBlocks } from './html-blocks';

export const readHtml = (html: string): Reading => assemble('html', htmlBlocks(html), true);
