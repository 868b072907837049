import type { Purchase } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { DeliveryNote, FoundPart } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { Alert, Box, Button, Card, Stack, TextField } from '@mui/material';
import { type KeyboardEvent, type ReactElement, useCallback, useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { ONLY } from '../../platform/api/data-provider.ts';
import { amountText } from '../../platform/display/figures.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { ScanInput } from '../../platform/scanning/ScanInput.tsx';
import type { ScanOutcome } from '../../platform/scanning/use-scans.ts';
import { LineList } from '../purchase-orders/LineList.tsx';
import { FindPartDialog, NoteDialog } from './CountHelpers.tsx';
import { CountRow } from './CountRow.tsx';
import { type Counted, countedOf, linesWithCode, readScan, withLine, withNote } from './count.ts';
import { ReceiveBar } from './ReceiveBar.tsx';
import type { Counting } from './use-counting.ts';

const HINT =
  'Each scan counts one. For twelve at once, type 12* before the code. To finish, press Enter twice.';

/** Counts what has come, against a purchase order or without one. */
export function DeliveryCount({ purchase, count }: { purchase?: Purchase; count: Counting }): ReactElement {
  const { lines, note, change } = count;
  const ordered = purchase?.lines;
  const provider = useDataProvider();
  const scanner = useRef<HTMLDivElement>(null);
  const receive = useRef<HTMLButtonElement>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const [wantsCosts, setWantsCosts] = useState(false);
  const isBuyer = useCan('buying.manage');
  const showsCosts = isBuyer && (wantsCosts || lines.some(({ cost }) => cost));

  const onChange = useCallback(
    (part: FoundPart, changed: Partial<Counted>) =>
      change((before) => ({ lines: withLine(before.lines, part, changed) })),
    [change],
  );
  const onKeyDown = useCallback((event: KeyboardEvent) => {
    if (event.key === 'Enter') scanner.current?.querySelector('input')?.focus({ preventScroll: true });
  }, []);

  function add(part: FoundPart, units: number): number {
    const total = countedOf(lines, part.partId) + units;
    onChange(part, { quantity: String(total) });
    return total;
  }

  async function scan(text: string): Promise<ScanOutcome> {
    const { code, units } = readScan(text);
    const [part, other]: (FoundPart & { toCome?: number; waiting?: number })[] = ordered
      ? linesWithCode(ordered, code)
      : (await provider.getOne('receipts/parts', { ...ONLY, meta: { query: { code } } })).data.items;
    if (!part)
      return {
        ok: false,
        text: ordered ? `${code} is not on this order.` : `No part has the number ${code}.`,
      };
    if (other)
      return { ok: false, text: `${code} is both ${part.name} and ${other.name}. Enter it by hand.` };
    const { name, bin, toCome, waiting = 0 } = part;
    const total = add(part, units);
    const tally = `${name}: ${total}${toCome === undefined ? '' : ` of ${toCome}`}`;
    if (total > (toCome ?? total))
      return { ok: false, text: `${tally}. Counted, but more than was ordered.` };
    return {
      ok: true,
      text: `${tally}. ${total - units < waiting ? 'A customer waits for it.' : bin && `Bin ${bin}.`}`,
    };
  }

  function fillFromNote(read: DeliveryNote): void {
    const filled = withNote(lines, read, ordered);
    change(() => ({ lines: filled.lines }));
    setProblems(filled.problems);
  }

  function fillAsOrdered(): void {
    const fill = (all: Counted[], line: FoundPart & { toCome: number }): Counted[] =>
      withLine(all, line, { quantity: String(line.toCome) });
    change((before) => ({ lines: (ordered ?? []).reduce(fill, before.lines) }));
  }

  const typed = new Map(lines.map((line) => [line.partId, line]));
  const rows = ordered?.filter(({ partId, toCome }) => toCome > 0 || typed.has(partId)) ?? lines;
  return (
    <Stack sx={{ gap: 2 }}>
      <Card ref={scanner} sx={{ p: 2, position: { md: 'sticky' }, top: 0, zIndex: 2 }}>
        <ScanInput
          label="Barcode, SKU or the supplier’s number"
          hint={HINT}
          onScan={scan}
          onEnter={() => lines.length > 0 && receive.current?.focus()}
        />
      </Card>
      {problems.length > 0 && (
        <Alert severity="warning" onClose={() => setProblems([])}>
          <strong>These rows of the delivery note were not counted.</strong>
          <Box sx={{ whiteSpace: 'pre-line' }}>{problems.join('\n')}</Box>
        </Alert>
      )}
      <Section
        title="Count"
        hint={ordered ? 'What is short stays on order.' : 'It is added to what is on the shelf.'}
      >
        {rows.length > 0 && (
          <LineList label="Parts">
            {rows.map((row) => (
              <CountRow
                key={row.partId}
                {...{ ...row, onChange, onKeyDown }}
                quantity={typed.get(row.partId)?.quantity ?? ''}
                cost={showsCosts ? (typed.get(row.partId)?.cost ?? '') : undefined}
                orderedCost={
                  purchase && typeof row.cost === 'number' ? amountText(row.cost, purchase.currency) : ''
                }
              />
            ))}
          </LineList>
        )}
        <Wrap>
          {ordered ? (
            <Button onClick={fillAsOrdered}>Fill in as ordered</Button>
          ) : (
            <DialogButton label="Find a part" opens={<FindPartDialog onFound={add} />} />
          )}
          <DialogButton label="Read a delivery note" opens={<NoteDialog onRead={fillFromNote} />} />
          {isBuyer && !showsCosts && (
            <Button onClick={() => setWantsCosts(true)}>Enter invoiced costs</Button>
          )}
        </Wrap>
        <TextField
          label="Delivery note number"
          value={note}
          onChange={({ target }) => change(() => ({ note: target.value }))}
          onKeyDown={onKeyDown}
          slotProps={{ htmlInput: { maxLength: LIMITS.label } }}
          sx={{ maxWidth: 320 }}
        />
      </Section>
      <ReceiveBar ref={receive} count={count} purchase={purchase} />
    </Stack>
  );
}
