import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { describeSpot } from '@motorcycle-parts/shared/selling/enquiries/enquiry-words';
import { Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { PartLabel } from '../../catalogue/parts/PartLabel.tsx';
import { Detail } from '../../platform/display/Text.tsx';

export const AS_WRITTEN = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

function describePart({ sku, price, currency, maxqty, backorder, hidden }: Part): string {
  const stock = maxqty > 0 ? `${formatCount(maxqty)} available` : 'None in stock';
  return [sku, formatMoney(price, currency), stock, backorder && 'Special order', hidden && 'Hidden']
    .filter(Boolean)
    .join(' · ');
}

function spotAddress({ slug, ref }: NonNullable<Enquiry['diagram']>): string {
  return `/diagrams/${encodeURIComponent(slug)}#ref-${encodeURIComponent(ref)}`;
}

export function Question({ enquiry }: { enquiry: Enquiry }): ReactElement {
  const { part, lines, diagram, bike, vin, message } = enquiry;
  return (
    <Box sx={AS_WRITTEN}>
      {part && (
        <Box sx={{ fontWeight: 600, mb: 0.5 }}>
          <PartLabel part={part}>
            <Detail>{describePart(part)}</Detail>
          </PartLabel>
        </Box>
      )}
      {/* A part's first line is its name. */}
      <Box sx={{ fontWeight: 600 }}>{lines.slice(part ? 1 : 0).join('\n')}</Box>
      {diagram && (
        <Detail>
          Diagram:{' '}
          <Link href={spotAddress(diagram)} target="_blank" underline="always">
            {describeSpot(diagram)}
          </Link>
        </Detail>
      )}
      {bike && <Detail>Bike: {bike}</Detail>}
      {vin && (
        <Detail>
          VIN:{' '}
          <Box component="span" sx={{ fontFamily: 'monospace', userSelect: 'all' }}>
            {vin}
          </Box>
        </Detail>
      )}
      {message}
    </Box>
  );
}
