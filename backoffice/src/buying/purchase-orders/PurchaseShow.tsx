import type { Purchase } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { ReceiptSummary } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section, Wrap } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { TextLines } from '../../selling/sheets/TextLines.tsx';
import { PurchaseLines } from './PurchaseLines.tsx';
import { ALL_PURCHASES, describeDue, PurchaseBadge, ReceiveButton } from './PurchaseStatus.tsx';
import { PurchaseSteps } from './PurchaseSteps.tsx';

/** Says so when it is up to her to get the order to the supplier. */
function ByHandNotice({ purchase }: { purchase: Purchase }): ReactNode {
  const { status, supplierName, supplierEmail, sentTo, mailIsOff, units } = purchase;
  const way = 'Download the PDF or the CSV and pass it on yourself';
  if (status === 'draft' && !supplierEmail)
    return (
      <Alert role="note" severity="info" sx={{ mb: 2 }}>
        {supplierName} has no e-mail address. {way}, then choose “Mark as ordered”.
      </Alert>
    );
  const reliesOnMail = status === 'draft' || (status === 'sent' && sentTo && !units.received);
  if (!mailIsOff || !reliesOnMail) return null;
  return (
    <Alert role="note" severity="warning" sx={{ mb: 2 }}>
      <strong>This shop has no mail server, so {supplierName} gets no mail.</strong> {way}.
    </Alert>
  );
}

function receiptEntry({ _id, units, note, by, createdAt }: ReceiptSummary): Entry {
  const title = <Link to={`/receipts/${_id}`}>{counted(units, 'unit')}</Link>;
  return { key: _id, title, text: note, at: createdAt, detail: by };
}

function purchasePage(purchase: Purchase): ReactElement {
  const { _id, number, status, supplierName, total, currency, sentAt, sentTo, note } = purchase;
  const summary = (
    <>
      <PurchaseBadge purchase={purchase} />{' '}
      {[supplierName, describeDue(purchase)].filter(Boolean).join(' · ')}
    </>
  );
  const actions = (
    <>
      {status === 'sent' && <ReceiveButton purchase={purchase} variant="contained" />}
      <Can permission="buying.manage">
        <PurchaseSteps purchase={purchase} />
      </Can>
    </>
  );
  const side = (
    <>
      <Section title="Order">
        <Facts
          facts={{
            Drafted: <When at={purchase.createdAt} withTime />,
            Ordered: sentAt && <When at={sentAt} withTime />,
            'Mailed to': !purchase.mailIsOff && sentTo,
            'Total before tax': total !== undefined && formatMoney(total, currency),
          }}
        />
        {note && <TextLines variant="body2" lines={[note]} />}
        <Can permission="buying.manage">
          <Wrap>
            <DownloadButton label="PDF" path={`/purchase-orders/${_id}/pdf`} />
            <DownloadButton label="CSV" path={`/purchase-orders/${_id}/csv`} />
          </Wrap>
        </Can>
      </Section>
      {sentAt && (
        <Section title="Deliveries">
          <InnerList<Row<ReceiptSummary>>
            resource="receipts"
            filter={{ purchaseOrderId: _id }}
            perPage={10}
            none="Nothing has come."
          >
            {(receipts) => <Entries items={receipts} entry={receiptEntry} />}
          </InnerList>
        </Section>
      )}
    </>
  );
  return (
    <Page title={number} parent={ALL_PURCHASES} summary={summary} actions={actions}>
      <Can permission="buying.manage">
        <ByHandNotice purchase={purchase} />
      </Can>
      <Columns side={side}>
        <PurchaseLines title="Parts" purchase={purchase} />
      </Columns>
    </Page>
  );
}

export function PurchaseShow(): ReactElement {
  return <ShowRecord waiting={{ title: 'Purchase order', parent: ALL_PURCHASES }}>{purchasePage}</ShowRecord>;
}
