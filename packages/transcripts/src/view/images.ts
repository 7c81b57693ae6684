import { asFields, asString, type Fields } from '../json.ts';
import { messageOf } from '../session/fields.ts';
import type { Entry } from '../types.ts';
import type { Image, Images } from './types.ts';

/** No SVG, which can hold scripts and fetch from elsewhere. */
const MEDIA_TYPE = /^image\/(png|jpeg|gif|webp)$/;
const MAX_IMAGES = 100;

/** A message's content, or that of a prompt typed in mid-turn. */
export const contentOf = (entry: Entry) => messageOf(entry).content ?? asFields(entry.attachment).prompt;

const blocksIn = (content: unknown) => (Array.isArray(content) ? content.map(asFields) : []);

function toImage(block: Fields | undefined): Image | undefined {
  const source = asFields(block?.type === 'image' && block.source);
  const [mediaType, data] = [asString(source.media_type), asString(source.data)];
  return mediaType && data && MEDIA_TYPE.test(mediaType) ? { mediaType, data } : undefined;
}

/** Every image on a line, those inside tool results too. */
const imageBlocksOf = (entry: Entry) =>
  blocksIn(contentOf(entry))
    .flatMap((block) => (block.type === 'tool_result' ? blocksIn(block.content) : [block]))
    .filter(toImage);

/** Where on its line the images of one prompt or result are. */
export function imagesOf(entry: Entry, content: unknown): Images | null {
  const own = blocksIn(content).filter(toImage).slice(0, MAX_IMAGES);
  if (own.length === 0) return null;
  const all = imageBlocksOf(entry);
  return { line: entry._line, positions: own.map((block) => all.indexOf(block)) };
}

export const imageAt = (entry: Entry, position: number) => toImage(imageBlocksOf(entry)[position]);
