import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A page has a dozen colours, which axe would parse again for every background behind every text. */
function parseEachColourOnce() {
  const { prototype } = window.axe.commons.color.Color;
  const { parseString } = prototype;
  const parsed = new Map();
  prototype.parseString = function (text) {
    if (!parsed.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      parsed.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(text));
  };
}

const SOURCE = `${AXE}\n;(${parseEachColourOnce})()`;

async function loadAxe(frame) {
  // Loading axe takes as long as a check does, so a page gets it once.
  if (await frame.evaluate(() => 'axe' in window)) return;
  if (frame.parentFrame()) return frame.evaluate(SOURCE);
  // Unlike Playwright's `eval`, a script is compiled once for all the pages that a tab goes to.
  const session = await frame.page().context().newCDPSession(frame.page());
  const { exceptionDetails } = await session.send('Runtime.evaluate', { expression: SOURCE });
  await session.detach();
  if (exceptionDetails) throw new Error(`axe did not load: ${exceptionDetails.exception?.description}`);
}

/** What all of axe's default rules find in the page and in its frames of the same origin. */
export async function axeViolations(page) {
  await Promise.all(page.frames().map(loadAxe));
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}
