import { memo, type ReactElement } from 'react';
import { referenceId } from './diagram-address.ts';
import { type DiagramReference, referenceName } from './diagram-rows.ts';

/** The content policy refuses a `style` in the server's HTML, so a spot is placed by SVG's own attributes. */
function marksOf({ ref, spots }: DiagramReference): ReactElement[][] {
  const width = `${Math.max(2, 0.8 + 0.6 * ref.length).toFixed(1)}em`;
  return spots.map((spot) => {
    const [x, y] = [spot.x, spot.y].map((share) => `${(share * 100).toFixed(2)}%`);
    return [
      <rect key="disc" x={x} y={y} width={width} height="2em" rx="1em" />,
      <text key="label" x={x} y={y}>
        {ref}
      </text>,
    ];
  });
}

/** The more spots there are, the smaller they start. They grow to their full size as the picture is magnified. */
function crowdOf(references: DiagramReference[]): string | undefined {
  const count = references.reduce((sum, { spots }) => sum + spots.length, 0);
  if (count > 80) return 'dense';
  return count > 35 ? 'busy' : undefined;
}

/** Each spot links to its rows. None is a stop for Tab, because the list offers the same choices. */
export const Spots = memo(function Spots({ references }: { references: DiagramReference[] }): ReactElement {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only holds links, which have titles of their own
    <svg className="spots" data-crowd={crowdOf(references)}>
      {references.flatMap((reference) =>
        marksOf(reference).map((mark, index) => (
          <a
            key={`${reference.ref} ${index}`}
            href={`#${referenceId(reference.ref)}`}
            tabIndex={-1}
            data-ref={reference.ref}
          >
            <title>{referenceName(reference)}</title>
            {mark}
          </a>
        )),
      )}
    </svg>
  );
});

/** Draws a reference's spots again, above their neighbours and at full size. */
export function Highlight({
  reference,
  look,
}: {
  reference: DiagramReference;
  look: 'lit' | 'pointed';
}): ReactElement {
  return (
    <svg aria-hidden="true" className="spots" data-look={look}>
      {marksOf(reference)}
    </svg>
  );
}

export function referenceAt(target: EventTarget | null): string | undefined {
  return (target instanceof Element && target.closest('[data-ref]')?.getAttribute('data-ref')) || undefined;
}
