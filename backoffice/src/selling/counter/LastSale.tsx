import { formatMinor, formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Box, Button, Card, Checkbox, FormControlLabel } from '@mui/material';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, useStore } from 'react-admin';
import { Facts } from '../../platform/display/Facts.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { GrandTotal } from '../lines/Totals.tsx';
import { OnRoll } from '../receipts/Receipt.tsx';
import { useReceipt } from '../receipts/use-receipt.ts';
import { KeyCap, RECEIPT_KEY, useKey } from './till-keys.tsx';
import type { Sold } from './use-finish.ts';

/** Stays while the next sale is entered, because the change is counted out after the sale is finished. */
export function LastSale({ id, request: { grandTotal = 0, tendered } }: Sold): ReactElement {
  const { currency } = useShop();
  const { receipt, error, refetch } = useReceipt(id);
  const [printsEach, setPrintsEach] = useStore('counter.printsEach', false);
  const [isWanted, setWanted] = useState(printsEach);
  const change = tendered !== undefined && toMinor(tendered, currency) - toMinor(grandTotal, currency);

  useEffect(() => {
    if (!isWanted || !receipt) return;
    setWanted(false);
    print();
  }, [isWanted, receipt]);

  function askToPrint(): void {
    if (error) refetch();
    setWanted(true);
  }
  useKey(RECEIPT_KEY, askToPrint);

  return (
    <Card
      component="section"
      aria-label="Last sale"
      sx={{ p: { xs: 2, sm: 2.5 }, borderLeft: 4, borderLeftColor: 'success.main' }}
    >
      <Wrap sx={{ justifyContent: 'space-between', gap: 2 }}>
        <Facts
          facts={{
            'Last sale': <Link to={`/orders/${id}`}>{receipt ? `#${receipt.order.number}` : 'Order'}</Link>,
            'Sold for': formatMoney(grandTotal, currency),
            'Change to give': change !== false && <GrandTotal>{formatMinor(change, currency)}</GrandTotal>,
          }}
        />
        <Wrap>
          <Button startIcon={<PrintIcon />} onClick={askToPrint}>
            Receipt <KeyCap>{RECEIPT_KEY}</KeyCap>
          </Button>
          <FormControlLabel
            label="Always print"
            control={<Checkbox checked={printsEach} onChange={(_, checked) => setPrintsEach(checked)} />}
            sx={{ m: 0 }}
          />
        </Wrap>
      </Wrap>
      {error && <Box sx={{ color: 'error.main' }}>The receipt could not be loaded. {error.message}</Box>}
      {receipt && <OnRoll {...receipt} />}
    </Card>
  );
}
