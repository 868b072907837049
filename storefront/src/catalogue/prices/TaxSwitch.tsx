import { api } from '@motorcycle-parts/shared/platform/api/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Checkbox } from '../../platform/ui/Checkbox.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';

/** A trade customer's own choice. It is out of sight where prices hold no tax. */
export function TaxSwitch({ showsNet }: { showsNet: boolean }): ReactNode {
  const shop = useShopInfo().data;
  const [chosen, setChosen] = useState(showsNet);
  const save = useMutation(
    {
      mutationFn: (wanted: boolean) => api('/me/prices', { method: 'PUT', body: { showsNet: wanted } }),
      // One at a time, so that the last press is the one that stays.
      scope: { id: 'prices' },
      onError: (_error, wanted) => setChosen(!wanted),
      onSuccess: () => getQueryClient().invalidateQueries(),
    },
    getQueryClient(),
  );
  if (!shop?.pricesIncludeTax || shop.taxRates.every(({ rate }) => rate === 0)) return null;

  function choose(wanted: boolean): void {
    setChosen(wanted);
    save.mutate(wanted);
  }

  return (
    <div className="mt-4 border-t border-steel-100 pt-2">
      <Checkbox checked={chosen} onChange={({ target }) => choose(target.checked)}>
        Show prices without tax
      </Checkbox>
      <p role="status" className="text-sm text-steel-700">
        {save.isSuccess && 'Saved. '}What you pay stays the same, and totals always show the tax.
      </p>
      <ErrorText>{save.error?.message}</ErrorText>
    </div>
  );
}
