import { roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { INVOICE_TITLES } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useRole } from '../../people/roles/use-role.ts';
import { getQueryClient, isMissing } from '../../platform/api/query-client.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { InvoiceSheet } from '../../selling/invoices/InvoiceSheet.tsx';
import { orderPath } from '../../selling/orders/order-paths.ts';
import { orderApi } from '../../selling/orders/order-query.ts';
import { PdfButton } from '../../selling/orders/PdfButton.tsx';
import { NotFound } from '../../selling/orders/WithOrder.tsx';
import { Screen } from './Screen.tsx';
import '../../selling/invoices/invoice.css';

export function InvoicePage({ account }: { account?: Account }): ReactElement {
  const { id = '', number = '' } = useParams();
  const path = `/order/${encodeURIComponent(id)}/invoices/${encodeURIComponent(number)}`;
  const { data, error, refetch } = useQuery(
    { queryKey: ['invoices', account?.email, path], queryFn: () => orderApi<Invoice>(path) },
    getQueryClient(),
  );
  const { data: role = 'customer' } = useRole(account);
  const back = roleCan(role, 'orders.handle') ? `/admin/orders/${encodeURIComponent(id)}` : orderPath(id);

  function content(): ReactElement {
    if (isMissing(error)) return <NotFound what="Invoice" />;
    if (!data) return <Awaited title="The invoice could not be loaded" error={error} retry={refetch} />;
    return (
      <>
        <div className="mb-6 flex flex-wrap justify-between gap-3 print:hidden">
          <a href={back} className={buttonClass({ look: 'quiet', small: true })}>
            <Icon name="arrow-left" />
            Order #{data.orderNumber}
          </a>
          <Button small look="quiet" className="ml-auto max-sm:hidden" onClick={() => print()}>
            <Icon name="printer-outline" />
            Print
          </Button>
          <PdfButton orderId={id} number={number} />
        </div>
        <InvoiceSheet invoice={data} />
      </>
    );
  }

  // The browser names the saved PDF after the page's title.
  return (
    <Screen title={data ? `${INVOICE_TITLES[data.kind]} ${data.number}` : 'Invoice'}>{content()}</Screen>
  );
}
