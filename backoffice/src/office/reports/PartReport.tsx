import type {
  PartReportRow,
  PartReportTotals,
  PartReport as ReportName,
  ReportTerms,
} from '@motorcycle-parts/shared/office/reports/part-report-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Card } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link } from 'react-admin';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { When } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { Table } from '../../platform/lists/Table.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { Headline } from './Headline.tsx';

const Column = DataTable.Col<PartReportRow>;
const FIGURE = { align: 'right', sortByOrder: 'DESC' } as const;

interface Props {
  name: ReportName;
  terms: ReportTerms;
  title: string;
  hint: string;
  none: string;
  /** Shown above the totals. */
  children?: ReactNode;
}

function percent({ marginPercent }: Pick<PartReportRow, 'marginPercent'>): string {
  return typeof marginPercent === 'number' ? `${formatCount(marginPercent)}%` : '';
}

function Total({ totals }: { totals: PartReportTotals }): ReactElement {
  const { currency, parts, units, cost, sales, margin } = totals;
  const goods = `${counted(units, 'unit')} of ${counted(parts, 'part')}`;
  const words =
    sales === undefined
      ? `in ${goods}`
      : [`on sales of ${formatMoney(sales, currency)}`, percent(totals), goods].filter(Boolean).join(' · ');
  return <Headline figure={formatMoney(margin ?? cost, currency)} words={words} />;
}

function partCell({ _id, name, sku }: PartReportRow): ReactElement {
  return (
    <>
      <Link to={`/parts/${_id}`} color="inherit">
        <Clamp>{name}</Clamp>
      </Link>
      <Detail lines={1}>{sku}</Detail>
    </>
  );
}

function ReportTable({ name }: Pick<Props, 'name'>): ReactElement {
  const { currency } = useShop();
  const money = (amount = 0): string => formatMoney(amount, currency);
  const ifCosted = (row: PartReportRow, figure: ReactNode): ReactNode =>
    row.unitsWithoutCost === row.units ? <Detail>no cost</Detail> : figure;
  const isMargin = name === 'margin';
  return (
    <Table>
      <Column source="name" label="Part" render={partCell} />
      {name === 'unsold' && (
        <Column
          label="Last sold"
          className="roomy"
          render={({ lastSoldAt }) => (lastSoldAt ? <When at={lastSoldAt} /> : 'never')}
        />
      )}
      <Column
        {...FIGURE}
        source="units"
        label={isMargin ? 'Sold' : 'On the shelf'}
        render={({ units }) => formatCount(units)}
      />
      {isMargin && (
        <Column {...FIGURE} source="sales" className="roomy" render={({ sales }) => money(sales)} />
      )}
      <Column
        {...FIGURE}
        source="cost"
        label={isMargin ? 'Cost' : 'Value'}
        className={isMargin ? 'roomy' : undefined}
        render={(row) => ifCosted(row, money(row.cost))}
      />
      {isMargin && (
        <Column
          {...FIGURE}
          source="margin"
          render={(row) =>
            ifCosted(
              row,
              <>
                {money(row.margin)}
                <Detail>{percent(row)}</Detail>
              </>,
            )
          }
        />
      )}
    </Table>
  );
}

export function PartReport({ name, terms, title, hint, none, children }: Props): ReactElement {
  const query = useOnly<PartReportTotals>(`reports/${name}/totals`, terms);
  const totals = query.data;
  const parameters = new URLSearchParams(Object.entries(terms).map(([key, value]) => [key, String(value)]));
  return (
    <>
      <Section title={title} hint={hint}>
        {children}
        <Wrap sx={{ justifyContent: 'space-between' }}>
          {totals ? <Total totals={totals} /> : <Pending query={query} />}
          <DownloadButton label="Download CSV" path={`/reports/${name}.csv?${parameters}`} />
        </Wrap>
        {totals && totals.unitsWithoutCost > 0 && (
          <Alert severity="info" role="note">
            The {name === 'margin' ? 'margin' : 'value'} leaves out {counted(totals.unitsWithoutCost, 'unit')}{' '}
            without a cost. A part gets one from a delivery, an import or its form.
          </Alert>
        )}
      </Section>
      <Card>
        <InnerList<Row<PartReportRow>>
          resource={`reports/${name}`}
          filter={terms}
          sort={{ field: name === 'margin' ? 'margin' : 'cost', order: 'DESC' }}
          perPage={25}
          none={none}
        >
          {() => <ReportTable name={name} />}
        </InnerList>
      </Card>
    </>
  );
}
