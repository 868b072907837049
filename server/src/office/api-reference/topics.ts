/** The tags of the OpenAPI document, in the order of the reference. `routes.ts` puts each group of routes under one. */
export const TOPIC_GROUPS = {
  Selling: {
    Orders: 'Find, read, correct, change and cancel orders.',
    Checkout: 'Price a basket and place an order.',
    Payments: 'Record or start the payment of an order.',
    Shipping: 'Pack and ship orders, and give them tracking numbers.',
    'Invoices and refunds': 'Read invoices and credit notes, and give money back.',
    Returns: 'Withdrawals, and parts that come back.',
    Counter: 'Sales over the counter or by phone.',
    'Quotes and enquiries': 'What customers ask about, and the offers that they get.',
    'Order pad': 'Turn lists of part numbers into a basket.',
    Coupons: 'Discount codes.',
  },
  Catalogue: {
    Parts: 'List, add and change parts, with their prices and equivalents.',
    Search: 'Search the catalogue as a shopper does.',
    Categories: 'The tree that parts are filed in.',
    Bikes: "Makes and models, and customers' garages.",
    Diagrams: 'Exploded drawings, with the part to buy for each number.',
    'Service kits': 'The parts for one job on a bike.',
    Pictures: 'Upload pictures, or copy them from other sites.',
    Reviews: 'What customers say of parts and of the shop.',
    'Imports and exports': 'The catalogue and the customers as files.',
  },
  Warehouse: {
    Stock: 'Correct and count what is on the shelf.',
    Purchasing: 'Suppliers, purchase orders and deliveries.',
  },
  People: {
    'Signing in': 'How a person gets an access token. A program uses a key instead.',
    'Users and customers': 'Accounts, their roles, and what the shop holds about them.',
    Trade: 'Price groups, terms, statements and payments to accounts.',
  },
  Shop: {
    Connections: 'API keys, webhook endpoints and feeds.',
    'Webhook events': 'What the shop tells the endpoints that ask for it.',
    Website: 'Pages, texts and redirects.',
    Reports: 'Sales, margin, stock value and tax.',
    Mail: 'What the shop has sent, and what has failed.',
    Settings: "The shop's settings, and starting to trade.",
    Status: 'Whether the shop is up, and what came of a request.',
  },
} as const;

type Groups = typeof TOPIC_GROUPS;

export type Topic = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];
