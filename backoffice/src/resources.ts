import ReportsIcon from '@mui/icons-material/BarChartOutlined';
import PartsIcon from '@mui/icons-material/BuildOutlined';
import TradeIcon from '@mui/icons-material/HandshakeOutlined';
import WebsiteIcon from '@mui/icons-material/PaletteOutlined';
import UsersIcon from '@mui/icons-material/PeopleOutline';
import OrdersIcon from '@mui/icons-material/ReceiptLongOutlined';
import SettingsIcon from '@mui/icons-material/Tune';
import BikesIcon from '@mui/icons-material/TwoWheelerOutlined';
import WarehouseIcon from '@mui/icons-material/WarehouseOutlined';
import { purchaseResource } from './buying/purchase-orders/PurchaseList.tsx';
import { receiptResource } from './buying/receipts/ReceiptList.tsx';
import { supplierResource } from './buying/suppliers/SupplierList.tsx';
import { toOrderResource } from './buying/to-order/ToOrderPage.tsx';
import { categoryResource } from './catalogue/categories/CategoryTree.tsx';
import { diagramResource } from './catalogue/diagrams/DiagramList.tsx';
import { fitmentFlagResource } from './catalogue/fitment/FitmentFlags.tsx';
import { kitResource } from './catalogue/kits/KitList.tsx';
import { lowStockResource } from './catalogue/low-stock/LowStockList.tsx';
import { garageReportResource } from './catalogue/models/GarageReport.tsx';
import { modelResource } from './catalogue/models/ModelList.tsx';
import { partResource } from './catalogue/parts/part-resource.ts';
import { pictureFailureResource } from './catalogue/picture-copies/PictureCopies.tsx';
import { priceGroupResource } from './catalogue/price-groups/PriceGroupList.tsx';
import { searchResource } from './catalogue/search/SearchList.tsx';
import { stocktakeResource } from './catalogue/stocktakes/StocktakeList.tsx';
import { DiagramImport } from './office/diagram-imports/DiagramImport.tsx';
import { GoogleTab } from './office/feeds/GoogleTab.tsx';
import { refusedPartResource } from './office/feeds/RefusedPartList.tsx';
import { ImportUpload } from './office/imports/ImportUpload.tsx';
import { importResource, importRowResource } from './office/imports/import-resource.ts';
import { mailResource } from './office/mail/MailList.tsx';
import { movingInResource } from './office/moving-in/MovingInPage.tsx';
import { erasureRequestResource } from './office/personal-data/ErasureRequests.tsx';
import { personalDataResource } from './office/personal-data/PersonalDataPage.tsx';
import { reportResource } from './office/reports/ExportsPage.tsx';
import { stockReportResource } from './office/reports/StockReportsPage.tsx';
import { settingsResource } from './office/settings/SettingsPage.tsx';
import { TrackingImport } from './office/tracking-imports/TrackingImport.tsx';
import { endpointResource } from './office/webhooks/EndpointPage.tsx';
import { apiKeyResource } from './people/api-keys/ApiKeys.tsx';
import { changeResource } from './people/changes/ChangeList.tsx';
import type { ShopResource } from './people/roles/resource.tsx';
import { userResource } from './people/users/UserList.tsx';
import type { MenuEntry } from './platform/layout/Menu.tsx';
import { couponResource } from './selling/coupons/CouponList.tsx';
import { customerResource } from './selling/customers/CustomerPage.tsx';
import { enquiryResource } from './selling/enquiries/EnquiryList.tsx';
import { orderResource } from './selling/orders/order-resource.ts';
import { salesQuoteResource } from './selling/quotes/SalesQuoteList.tsx';
import { returnResource, withdrawalResource } from './selling/returns/return-resource.tsx';
import { reviewResource } from './selling/reviews/ReviewList.tsx';
import { sendingResource } from './selling/rounds/SendingPage.tsx';
import { debtorResource } from './selling/statements/DebtorList.tsx';
import { takingsResource } from './selling/takings/TakingsPage.tsx';
import { tradeAccountResource } from './selling/trade/TradeAccountList.tsx';
import { pageResource } from './site/pages/PageList.tsx';
import { missingPageResource } from './site/redirects/MissingPageList.tsx';
import { redirectResource } from './site/redirects/RedirectList.tsx';
import { websiteResource } from './site/website/WebsitePage.tsx';

/** Every resource, under the job that it serves. Those with a label are listed in the menu, in this order. */
export const MENU: MenuEntry<ShopResource>[] = [
  {
    label: 'Orders',
    Icon: OrdersIcon,
    resources: [orderResource, salesQuoteResource, returnResource, withdrawalResource, couponResource],
  },
  {
    label: 'Warehouse',
    Icon: WarehouseIcon,
    isInUse: ({ warehouse }) => warehouse,
    resources: [
      sendingResource({ TrackingImport }),
      toOrderResource,
      purchaseResource,
      receiptResource,
      supplierResource(ImportUpload),
      stocktakeResource,
    ],
  },
  {
    label: 'Parts',
    Icon: PartsIcon,
    resources: [
      partResource,
      categoryResource,
      lowStockResource,
      fitmentFlagResource,
      importResource,
      importRowResource,
      movingInResource,
      pictureFailureResource,
      redirectResource,
      missingPageResource,
      searchResource,
    ],
  },
  {
    label: 'Bikes',
    Icon: BikesIcon,
    isInUse: ({ hasFitment }) => hasFitment,
    resources: [
      { ...diagramResource, routes: { import: DiagramImport } },
      kitResource,
      modelResource,
      garageReportResource,
    ],
  },
  {
    label: 'Customers',
    Icon: UsersIcon,
    resources: [
      userResource,
      customerResource,
      personalDataResource,
      erasureRequestResource,
      enquiryResource,
      reviewResource,
      mailResource,
    ],
  },
  {
    label: 'Trade',
    Icon: TradeIcon,
    isInUse: ({ tradeAccounts }) => tradeAccounts,
    resources: [tradeAccountResource, debtorResource, priceGroupResource],
  },
  {
    label: 'Website',
    Icon: WebsiteIcon,
    resources: [websiteResource(GoogleTab), refusedPartResource, pageResource],
  },
  { label: 'Reports', Icon: ReportsIcon, resources: [reportResource, takingsResource, stockReportResource] },
  {
    label: 'Settings',
    Icon: SettingsIcon,
    resources: [settingsResource, apiKeyResource, endpointResource, changeResource],
  },
];

export const RESOURCES: ShopResource[] = MENU.flatMap(({ resources }) => resources);
