import { purchaseRoutes } from './buying/purchase-orders/purchase-routes.ts';
import { purchaseStepRoutes } from './buying/purchase-orders/purchase-step-routes.ts';
import { receiptRoutes } from './buying/receipts/receipt-routes.ts';
import { readLeadTimes } from './buying/suppliers/find-suppliers.ts';
import { supplierRoutes } from './buying/suppliers/supplier-routes.ts';
import { toOrderRoutes } from './buying/to-order/to-order-routes.ts';
import { bikePageRoutes } from './catalogue/bike-pages/bike-page-routes.ts';
import { partBulkRoutes } from './catalogue/bulk-changes/bulk-routes.ts';
import { categoryRoutes } from './catalogue/category-changes/category-routes.ts';
import { diagramRoutes } from './catalogue/diagrams/diagram-routes.ts';
import { equivalentRoutes } from './catalogue/equivalents/equivalent-routes.ts';
import { fitmentFlagRoutes } from './catalogue/fitment-flags/flag-routes.ts';
import { garageRoutes } from './catalogue/garage/garage-routes.ts';
import { imageRoutes } from './catalogue/images/image-routes.ts';
import { kitRoutes } from './catalogue/kits/kit-routes.ts';
import { modelRoutes } from './catalogue/models/model-routes.ts';
import { partPriceRoutes } from './catalogue/parts/part-price-routes.ts';
import { partRoutes } from './catalogue/parts/part-routes.ts';
import { partStockRoutes } from './catalogue/parts/part-stock-routes.ts';
import { pictureCopyRoutes } from './catalogue/picture-copies/copy-routes.ts';
import { priceGroupRoutes } from './catalogue/price-groups/price-group-routes.ts';
import { restockAlertRoutes } from './catalogue/restock-alerts/restock-alert-routes.ts';
import { bikeRoutes } from './catalogue/search/bikes/bike-routes.ts';
import { missRoutes } from './catalogue/search/miss-routes.ts';
import { partListRoutes } from './catalogue/search/part-list-routes.ts';
import { searchRoutes } from './catalogue/search/search-routes.ts';
import { stocktakeRoutes } from './catalogue/stocktakes/stocktake-routes.ts';
import { referenceRoutes } from './office/api-reference/reference-routes.ts';
import type { Topic } from './office/api-reference/topics.ts';
import { attemptRoutes } from './office/attempts/attempt-routes.ts';
import { changeRoutes } from './office/changes/change-routes.ts';
import { customerImportRoutes } from './office/customer-imports/import-customers.ts';
import { deliveryNoteRoutes } from './office/delivery-notes/delivery-note-routes.ts';
import { diagramImportRoutes } from './office/diagram-imports/diagram-import-routes.ts';
import { exportRoutes } from './office/exports/export-routes.ts';
import { feedRoutes } from './office/feeds/feed-routes.ts';
import { healthRoutes } from './office/health/health-routes.ts';
import { importRoutes } from './office/imports/import-routes.ts';
import { mailRoutes } from './office/mail/mail-routes.ts';
import { padFileRoutes } from './office/pad-files/pad-file-routes.ts';
import { erasureRoutes } from './office/personal-data/erasure-routes.ts';
import { personalDataRoutes } from './office/personal-data/personal-data-routes.ts';
import { redirectImportRoutes } from './office/redirect-imports/import-redirects.ts';
import { partReportRoutes } from './office/reports/part-report-routes.ts';
import { reportRoutes } from './office/reports/report-routes.ts';
import { sampleRoutes } from './office/samples/sample-routes.ts';
import { presetRoutes } from './office/settings/preset-routes.ts';
import { settingsRoutes } from './office/settings/settings-routes.ts';
import { trackingImportRoutes } from './office/tracking-imports/import-tracking.ts';
import { webhookDeliveryRoutes } from './office/webhooks/delivery-routes.ts';
import { webhookEndpointRoutes } from './office/webhooks/endpoint-routes.ts';
import { authRoutes } from './people/accounts/auth-routes.ts';
import { mailLinkRoutes } from './people/accounts/mail-link-routes.ts';
import { userRoutes } from './people/accounts/user-routes.ts';
import { apiKeyRoutes } from './people/api-keys/api-key-routes.ts';
import { roleRoutes } from './people/roles/role-routes.ts';
import { factorRoutes } from './people/second-factor/factor-routes.ts';
import { bikePurchaseRoutes } from './selling/bike-purchases/bike-purchase-routes.ts';
import { bulkOrderRoutes } from './selling/bulk-orders/bulk-order-routes.ts';
import { cancellationRoutes } from './selling/cancellations/cancellation-routes.ts';
import { cardCheckRoutes } from './selling/card-checks/card-check-routes.ts';
import { webhookRoutes } from './selling/card-checks/webhook-routes.ts';
import { basketRoutes } from './selling/checkout/basket-routes.ts';
import { checkoutRoutes } from './selling/checkout/checkout-routes.ts';
import { deliveryRoutes } from './selling/checkout/delivery-routes.ts';
import { correctionRoutes } from './selling/corrections/correction-routes.ts';
import { counterRoutes } from './selling/counter/counter-routes.ts';
import { couponRoutes } from './selling/coupons/coupon-routes.ts';
import { followMergedCategories } from './selling/coupons/follow-changes.ts';
import { customerRoutes } from './selling/customers/customer-routes.ts';
import { followMergedAccounts } from './selling/customers/merge-accounts.ts';
import { editRoutes } from './selling/edits/edit-routes.ts';
import { enquiryRoutes } from './selling/enquiries/enquiry-routes.ts';
import { invoiceRoutes } from './selling/invoices/invoice-routes.ts';
import { orderNoteRoutes } from './selling/notes/note-routes.ts';
import { padRoutes } from './selling/order-pad/pad-routes.ts';
import { orderRoutes } from './selling/order-views/order-routes.ts';
import type { OrderRoutes } from './selling/orders/order-action.ts';
import { orderNumber } from './selling/orders/order-number.ts';
import { packingRoutes } from './selling/packing/packing-routes.ts';
import { roundRoutes } from './selling/packing/round-routes.ts';
import { paymentRoutes } from './selling/payments/payment-routes.ts';
import { salesQuoteHolderRoutes } from './selling/quotes/holder-routes.ts';
import { salesQuoteRoutes } from './selling/quotes/sales-quote-routes.ts';
import { salesQuoteNumber } from './selling/quotes/sales-quote-tables.ts';
import { refundRoutes } from './selling/refunds/refund-routes.ts';
import { returnRoutes } from './selling/returns/return-routes.ts';
import { returnStepRoutes } from './selling/returns/return-step-routes.ts';
import { reviewRoutes } from './selling/reviews/review-routes.ts';
import { savedListRoutes } from './selling/saved-lists/saved-list-routes.ts';
import { shipmentRoutes } from './selling/shipments/shipment-routes.ts';
import { accountPaymentRoutes } from './selling/statements/account-payment-routes.ts';
import { debtorRoutes } from './selling/statements/debtor-routes.ts';
import { statementRoutes } from './selling/statements/statement-routes.ts';
import { takingsRoutes } from './selling/takings/takings-routes.ts';
import { tradeRoutes } from './selling/trade/trade-routes.ts';
import { parcelsRoutes } from './selling/waiting/parcels-routes.ts';
import { withdrawalRoutes } from './selling/withdrawals/withdrawal-routes.ts';
import { pageRoutes } from './site/pages/page-routes.ts';
import { textRoutes } from './site/pages/text-routes.ts';
import { partPageRoutes } from './site/part-pages/part-page-routes.ts';
import { missingPageRoutes } from './site/redirects/missing-page-routes.ts';
import { redirectRoutes } from './site/redirects/redirect-routes.ts';
import { renderSite } from './site/rendering/ready-pages.ts';
import { siteRoutes } from './site/rendering/site-routes.ts';

/** Each group of routes, under its topic in the reference. */
export const ROUTES: Partial<Record<Topic, OrderRoutes[]>> = {
  Orders: [orderRoutes, bulkOrderRoutes, orderNoteRoutes, correctionRoutes, editRoutes, cancellationRoutes],
  Checkout: [basketRoutes, checkoutRoutes, deliveryRoutes],
  Payments: [paymentRoutes, cardCheckRoutes, webhookRoutes],
  Shipping: [shipmentRoutes, packingRoutes, parcelsRoutes, roundRoutes, trackingImportRoutes],
  'Invoices and refunds': [invoiceRoutes, refundRoutes],
  Returns: [returnRoutes, returnStepRoutes, withdrawalRoutes, fitmentFlagRoutes],
  Counter: [counterRoutes, takingsRoutes],
  'Quotes and enquiries': [
    salesQuoteRoutes,
    salesQuoteHolderRoutes,
    (api, shop) => enquiryRoutes(api, shop, salesQuoteNumber),
  ],
  'Order pad': [padRoutes, padFileRoutes, savedListRoutes],
  Coupons: [couponRoutes],
  Parts: [
    partListRoutes,
    (api, shop) => partRoutes(api, shop, readLeadTimes),
    partBulkRoutes,
    partPriceRoutes,
    equivalentRoutes,
  ],
  Search: [searchRoutes, missRoutes],
  Categories: [(api, shop) => categoryRoutes(api, shop, followMergedCategories)],
  Bikes: [bikeRoutes, bikePageRoutes, garageRoutes, bikePurchaseRoutes, modelRoutes],
  Diagrams: [diagramRoutes, diagramImportRoutes],
  'Service kits': [kitRoutes],
  Pictures: [imageRoutes, pictureCopyRoutes],
  Reviews: [reviewRoutes],
  'Imports and exports': [importRoutes, exportRoutes, customerImportRoutes],
  Stock: [(api, shop) => partStockRoutes(api, shop, orderNumber), stocktakeRoutes, restockAlertRoutes],
  Purchasing: [
    supplierRoutes,
    toOrderRoutes,
    purchaseRoutes,
    purchaseStepRoutes,
    receiptRoutes,
    deliveryNoteRoutes,
  ],
  'Signing in': [(api, shop) => authRoutes(api, shop, followMergedAccounts), mailLinkRoutes, factorRoutes],
  'Users and customers': [userRoutes, roleRoutes, customerRoutes, personalDataRoutes, erasureRoutes],
  Trade: [priceGroupRoutes, tradeRoutes, statementRoutes, accountPaymentRoutes, debtorRoutes],
  Connections: [apiKeyRoutes, webhookEndpointRoutes, webhookDeliveryRoutes, feedRoutes],
  Website: [
    (api, shop) => pageRoutes(api, shop, renderSite),
    textRoutes,
    siteRoutes,
    partPageRoutes,
    redirectRoutes,
    redirectImportRoutes,
    missingPageRoutes,
  ],
  Reports: [reportRoutes, partReportRoutes],
  Mail: [mailRoutes],
  Settings: [changeRoutes, settingsRoutes, presetRoutes, sampleRoutes],
  Status: [healthRoutes, attemptRoutes, referenceRoutes],
};
