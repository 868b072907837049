import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import type { SuggestedLine } from '@motorcycle-parts/shared/buying/to-order/suggestion-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Button, type ButtonProps, Menu, MenuItem } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { useSuppliers } from '../../catalogue/supplies/use-suppliers.ts';
import { described } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

interface Props {
  supplies?: SuggestedLine['supplies'];
  onChoose: (supplierId: string) => void;
}

/** The part's own suppliers come first, with what each asks and has. */
function SupplierItems({
  supplies = [],
  onChoose,
  anchor,
  close,
}: Props & { anchor: Element; close: () => void }): ReactElement {
  const { currency } = useShop();
  const suppliers = (useSuppliers<Supplier>().data ?? []).map((supplier) => ({
    ...supplier,
    supply: supplies.find(({ supplierId }) => supplierId === supplier._id),
  }));
  const sorted = [...suppliers.filter(({ supply }) => supply), ...suppliers.filter(({ supply }) => !supply)];
  return (
    <Menu open anchorEl={anchor} onClose={close}>
      {sorted.map(({ _id, name, leadDays, supply: { cost = null, stock = null } = {} }) => {
        const facts = [
          cost !== null && formatMoney(cost, currency),
          stock !== null && (stock ? 'in stock' : 'has none'),
          leadDays !== null && counted(leadDays, 'day'),
        ];
        function choose(): void {
          close();
          onChoose(_id);
        }
        return (
          <MenuItem key={_id} onClick={choose}>
            {described({ name, text: facts.filter(Boolean).join(' · ') })}
          </MenuItem>
        );
      })}
      <MenuItem component={Link} to="/suppliers">
        Add a supplier…
      </MenuItem>
    </Menu>
  );
}

export function SupplierMenu({ supplies, onChoose, ...button }: Props & ButtonProps): ReactElement {
  const [anchor, setAnchor] = useState<Element>();
  return (
    <>
      <Button aria-haspopup="menu" onClick={({ currentTarget }) => setAnchor(currentTarget)} {...button} />
      {anchor && <SupplierItems {...{ supplies, onChoose, anchor }} close={() => setAnchor(undefined)} />}
    </>
  );
}
