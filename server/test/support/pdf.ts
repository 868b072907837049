import { extractText } from 'unpdf';

/** The text of each page, as a reader finds it, with any run of spaces and line breaks as one space. */
export async function pagesOf(pdf) {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export async function textOf(pdf) {
  return (await pagesOf(pdf)).join(' ');
}
