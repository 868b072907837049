import { HEADERS } from '@motorcycle-parts/shared/platform/brand/brand';
import { paletteOf } from '@motorcycle-parts/shared/platform/brand/palette';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Box, Button, Card, GlobalStyles, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useShop } from '../../platform/settings/use-shop.ts';

export const PAPER = { '@page': { margin: '16mm' }, '@media print': { 'html body': { background: 'none' } } };

const style = {
  maxWidth: 820,
  p: { xs: 2, sm: 5 },
  overflowWrap: 'anywhere',
  '@media print': { maxWidth: 'none', p: 0, border: 0, overflow: 'visible' },
  '& table': { width: '100%', borderCollapse: 'collapse', mb: 1.5 },
  '& tr': { breakInside: 'avoid' },
  '& th, & td': { py: 1.25, textAlign: 'left', borderBottom: 1, borderColor: 'divider' },
  '& tr > * + *': { pl: 2 },
  '& th': { whiteSpace: 'nowrap', borderColor: 'text.primary' },
};

interface Props {
  name: string;
  head: ReactNode;
  children: ReactNode;
}

function Letterhead(): ReactNode {
  const { appearance, theme } = useShop();
  const { name, logo, accent } = appearance;
  const plate = {
    height: 64,
    maxWidth: 240,
    p: 1,
    borderRadius: 1,
    objectFit: 'contain',
    printColorAdjust: 'exact',
  };
  return (
    <Box sx={{ mb: 3, pb: 2, borderBottom: 4, borderColor: paletteOf(accent).mark }}>
      {logo ? (
        <Box
          component="img"
          src={logo}
          alt={name}
          sx={{ ...plate, display: 'block', bgcolor: HEADERS[theme.header].ground }}
        />
      ) : (
        <Typography variant="h2" component="p">
          {name}
        </Typography>
      )}
    </Box>
  );
}

/** A document as it goes on paper. `head` is laid out in two columns, above the rest. */
export function Sheet({ name, head, children }: Props): ReactElement {
  return (
    <Card component="article" aria-label={name} sx={style}>
      <Letterhead />
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: { xs: 2, sm: 4 }, mb: 4 }}>{head}</Box>
      {children}
    </Card>
  );
}

/** Prints the screen, and sets the paper's margins for as long as it is on it. */
export function PrintButton({ label = 'Print' }: { label?: string }): ReactElement {
  return (
    <>
      <GlobalStyles styles={PAPER} />
      <Button variant="contained" startIcon={<PrintIcon />} onClick={() => print()}>
        {label}
      </Button>
    </>
  );
}
