import type {
  CountedFilter,
  CountedLine,
  Stocktake,
  StocktakeDetail,
} from '@motorcycle-parts/shared/catalogue/stocktakes/stocktake-schemas';
import { randomId } from '@motorcycle-parts/shared/platform/api/random-id';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Button, Card, Stack } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { useDataProvider, useRefresh } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section, Wrap } from '../../platform/layout/Section.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { ScanInput } from '../../platform/scanning/ScanInput.tsx';
import type { ScanOutcome } from '../../platform/scanning/use-scans.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CountedLines } from './CountedLines.tsx';

const PARENT = { to: '/stocktakes', label: 'All stocktakes' };
const TONES = { counting: 'waiting', applied: 'good', discarded: 'neutral' } as const;

type Props = { stocktake: StocktakeDetail };

export function nameOf({ _id, place }: Stocktake): string {
  return `Stocktake ${_id}${place && `, bin ${place}`}`;
}

export function StatusBadge({ stocktake: { status } }: { stocktake: Stocktake }): ReactElement {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}

function Scanner({ stocktake: { _id } }: Props): ReactElement {
  const provider = useDataProvider();
  const refresh = useRefresh();

  async function onScan(code: string): Promise<ScanOutcome> {
    const request = { data: { code }, meta: { headers: { 'Idempotency-Key': randomId() } } };
    const line: CountedLine = (await provider.create(`stocktakes/${_id}/scans`, request).finally(refresh))
      .data;
    if (line.recount)
      return {
        ok: false,
        text: `The stock of ${line.name} has changed since you began. Count it again, and type the total.`,
      };
    return { ok: true, text: `${line.name}: ${line.counted} counted` };
  }

  return (
    <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
      <ScanInput
        label="Scan a part"
        hint="Each scan counts one. Or type a total in the list. Count picked and packed parts too, until they are shipped."
        onScan={onScan}
      />
    </Card>
  );
}

function Review({
  stocktake,
  onReview,
  isReviewed,
}: Props & { isReviewed: boolean; onReview(): void }): ReactElement {
  const { _id, status, parts, uncounted, differences, recounts, unitsOver, unitsShort, value, version } =
    stocktake;
  const { currency } = useShop();
  const leftOut = uncounted + recounts;
  const question = {
    title: differences ? `Correct the stock of ${counted(differences, 'part')}?` : 'Finish this stocktake?',
    content: `What was sold or received since the count stands.${leftOut ? ` Not counted, or to count again, and so left as before: ${counted(leftOut, 'part')}.` : ''}`,
    confirm: 'Apply',
  };
  return (
    <Section title="Result">
      <Facts
        facts={{
          Counted: `${formatCount(parts - uncounted)} of ${counted(parts, 'part')}`,
          'Units missing': formatCount(unitsShort),
          'Units extra': formatCount(unitsOver),
          'Difference at cost': value !== undefined && formatMoney(value, currency),
        }}
      />
      {status === 'counting' && (
        <Wrap>
          {isReviewed || !differences ? (
            <ActionButton
              key="apply"
              variant="contained"
              label="Apply"
              disabled={uncounted === parts}
              create={`stocktakes/${_id}/apply`}
              data={{ version }}
              ask={question}
              done="Stocktake applied"
            />
          ) : (
            <Button variant="contained" onClick={onReview}>
              Review {counted(differences, 'difference')}
            </Button>
          )}
          <ActionButton
            label="Discard"
            create={`stocktakes/${_id}/discard`}
            ask={{
              title: 'Discard this stocktake?',
              content: 'The stock stays as it is.',
              confirm: 'Discard',
            }}
            done="Stocktake discarded"
          />
        </Wrap>
      )}
    </Section>
  );
}

function Counting({ stocktake }: Props): ReactElement {
  const { _id, status, parts, uncounted, differences, recounts, createdAt } = stocktake;
  const [show, setShow] = useState<CountedFilter['show']>();
  const isOpen = status === 'counting';
  const tabs = [
    { value: undefined, label: 'All', count: parts },
    { value: 'uncounted', label: 'Not counted', count: uncounted },
    { value: 'differences', label: 'Differences', count: differences },
    { value: 'recounts', label: 'Count again', count: recounts },
  ] as const;
  return (
    <Page
      title={nameOf(stocktake)}
      parent={PARENT}
      summary={
        <>
          <StatusBadge stocktake={stocktake} /> <When at={createdAt} withTime />
        </>
      }
    >
      <Columns
        side={
          <Review
            stocktake={stocktake}
            isReviewed={show === 'differences'}
            onReview={() => setShow('differences')}
          />
        }
      >
        {isOpen && <Scanner stocktake={stocktake} />}
        <Card>
          <Stack sx={{ p: { xs: 1, sm: 1.5 }, gap: 1, alignItems: 'flex-start' }}>
            <Tabs
              label="Show"
              tabs={tabs.filter((tab) => !tab.value || tab.count > 0 || tab.value === show)}
              value={show}
              onChange={setShow}
            />
            {isOpen && show === 'uncounted' && uncounted > 0 && (
              <ActionButton
                label="None of these are there"
                create={`stocktakes/${_id}/none-left`}
                ask={{
                  title: `Count ${counted(uncounted, 'part')} as 0?`,
                  content: 'You see the differences before any stock changes.',
                  confirm: 'Count as 0',
                }}
                done="Counted as 0"
              />
            )}
            {show === 'recounts' && (
              <Alert severity="info" role="note">
                The stock of these changed while they were being scanned, or was corrected afterwards, so
                their counts are not applied.
              </Alert>
            )}
          </Stack>
          <CountedLines stocktake={stocktake} show={show} />
        </Card>
      </Columns>
    </Page>
  );
}

export function StocktakePage(): ReactElement {
  return (
    <ShowRecord<StocktakeDetail> waiting={{ title: 'Stocktake', parent: PARENT }}>
      {(stocktake) => <Counting stocktake={stocktake} />}
    </ShowRecord>
  );
}
