import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { TaxSwitch } from '../../catalogue/prices/TaxSwitch.tsx';
import { VerifyNotice } from '../../people/accounts/VerifyNotice.tsx';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { MyStatement } from '../../selling/statements/MyStatement.tsx';
import { Application } from '../../selling/trade/Application.tsx';
import { useMyTrade } from '../../selling/trade/use-my-trade.ts';
import { STOPPED, YourTerms } from '../../selling/trade/YourTerms.tsx';

const NOT_LOADED = 'Your trade account could not be loaded';

export function TradeAccount({ account }: { account: Account }): ReactElement {
  const { data: standing, error, refetch } = useMyTrade(account);
  const shop = useShopInfo();
  if (!standing) return <Awaited title={NOT_LOADED} error={error} retry={refetch} />;
  if (!shop.data) return <Awaited title={NOT_LOADED} error={shop.error} retry={shop.refetch} />;

  const { trade, hasAccount, stopped } = standing;
  const takesApplications = shop.data.tradeAccounts;
  return (
    <div className="grid gap-6">
      {trade && stopped && <Notice>{STOPPED}</Notice>}
      {!trade && hasAccount && <Notice>Your trade terms have ended. Your statement stays here.</Notice>}
      {!hasAccount && !takesApplications && (
        <Notice>This shop takes no applications for trade accounts.</Notice>
      )}
      {trade && (
        <YourTerms trade={trade} standing={standing}>
          <TaxSwitch showsNet={trade.showsNet} />
        </YourTerms>
      )}
      {hasAccount && <MyStatement email={account.email} />}
      {!trade && takesApplications && (
        <div className="grid max-w-2xl gap-6">
          <Application standing={standing} country={shop.data.seller.country} />
          {standing.application?.status === 'pending' && (
            <div>
              <VerifyNotice account={account} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
