import type { MouseEvent, ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { addressOf } from '../fitment/bike-address.ts';
import { writeCatalogueCookie } from '../garage/catalogue-cookie.ts';
import { VIEW, type View } from './list-view.ts';
import type { Browsing } from './use-browsing.ts';

const VIEWS = [
  { view: 'grid', label: 'Grid view', icon: 'view-grid-outline' },
  { view: 'list', label: 'List view', icon: 'format-list-bulleted' },
] as const;

interface Props {
  browsing: Browsing;
  shown: View;
  onChange: (view: View) => void;
}

export function ViewSwitch({ browsing: { listing, query, correct }, shown, onChange }: Props): ReactElement {
  function choose(event: MouseEvent, view: View): void {
    event.preventDefault();
    writeCatalogueCookie(VIEW, view);
    // A view that the address names would come back with a reload, so the address is written without it.
    correct({ page: query.page });
    onChange(view);
  }

  return (
    <div className="flex overflow-hidden rounded border border-steel-500">
      {VIEWS.map(({ view, label, icon }) => (
        <a
          key={view}
          href={addressOf(listing.path, { ...query, [VIEW]: view })}
          rel="nofollow"
          title={label}
          aria-label={label}
          aria-current={view === shown || undefined}
          onClick={(event) => choose(event, view)}
          className="grid h-10.5 w-10 place-items-center -outline-offset-2 hover:bg-paper aria-[current]:bg-ink aria-[current]:text-white"
        >
          <Icon name={icon} />
        </a>
      ))}
    </div>
  );
}
