// The made-up files that the import's benchmark reads.

export const PICTURES_EACH = 3;

const KINDS = [
  'Brake Pads',
  'Clutch Cable',
  'Oil Filter',
  'Drive Chain',
  'Front Sprocket',
  'Fork Seal',
  'Stator',
];
const GRADES = ['Sintered', 'Touring', 'Racing', 'Heavy Duty', 'Standard'];

export function priceList(parts: number): string {
  const rows = Array.from({ length: parts }, (_, n) => {
    const [kind, grade] = [KINDS[n % KINDS.length], GRADES[n % GRADES.length]];
    const price = ((199 + ((n * 7919) % 50_000)) / 100).toFixed(2);
    const description = `"${grade} replacement ${kind}, supplied with fittings and instructions. Pattern ${n}."`;
    return [
      `MP-${n}`,
      `${grade} ${kind} ${n}`,
      `Brand ${n % 40}`,
      kind,
      price,
      n % 60,
      `${10_000 + n}-MFJ-D01`,
      description,
    ].join();
  });
  return ['SKU,Name,Brand,Category,Price,Stock,OEM,Description', ...rows].join('\n');
}

/** Shopify's columns in the order of its export, so that the empty ones are read too. */
const SHOPIFY_COLUMNS =
  'Handle,Title,Body (HTML),Vendor,Product Category,Type,Tags,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Option3 Name,Option3 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Fulfillment Service,Variant Price,Variant Compare At Price,Variant Requires Shipping,Variant Taxable,Variant Barcode,Image Src,Image Position,Image Alt Text,Gift Card,SEO Title,SEO Description,Google Shopping / Google Product Category,Google Shopping / Gender,Google Shopping / Age Group,Google Shopping / MPN,Google Shopping / Condition,Google Shopping / Custom Product,Google Shopping / Custom Label 0,Google Shopping / Custom Label 1,Google Shopping / Custom Label 2,Google Shopping / Custom Label 3,Google Shopping / Custom Label 4,Variant Image,Variant Weight Unit,Variant Tax Code,Cost per item,Status';

function shopifyProduct(n: number): Record<string, string | number>[] {
  const [kind, grade] = [KINDS[n % KINDS.length] ?? '', GRADES[n % GRADES.length]];
  const title = `${grade} ${kind} ${n}`;
  const handle = title.toLowerCase().replaceAll(' ', '-');
  const cents = 199 + ((n * 7919) % 50_000);
  const product = {
    Title: title,
    'Body (HTML)': `"<p><strong>${grade}</strong> replacement ${kind}, supplied with fittings &amp; instructions.</p>\n<ul>\n<li>Made to the original's dimensions</li>\n<li>Two years' warranty</li>\n<li>Pattern ${n}</li>\n</ul>"`,
    Vendor: `Brand ${n % 40}`,
    'Product Category': `Vehicles & Parts > Vehicle Parts & Accessories > Group ${n % 20}`,
    Type: kind,
    Tags: `"${grade}, ${kind}"`,
    Published: 'true',
    'Option1 Name': 'Title',
    'Option1 Value': 'Default Title',
    'Variant SKU': `MP-${n}`,
    'Variant Grams': 50 + (n % 3000),
    'Variant Inventory Tracker': 'shopify',
    'Variant Inventory Qty': n % 60,
    'Variant Inventory Policy': 'deny',
    'Variant Price': (cents / 100).toFixed(2),
    'Variant Barcode': `'${2_000_000_000_000 + n}`,
    'Gift Card': 'false',
    'Cost per item': (cents / 170).toFixed(2),
    Status: 'active',
  };
  return Array.from({ length: PICTURES_EACH }, (_, place) => ({
    Handle: handle,
    ...(place === 0 && product),
    'Image Src': `https://cdn.shop.example/s/files/1/0000/0000/products/${handle}-${place}.jpg?v=1700000000`,
    'Image Position': place + 1,
    'Image Alt Text': `${title} from side ${place + 1}`,
  }));
}

export function shopifyExport(products: number): string {
  const columns = SHOPIFY_COLUMNS.split(',');
  const rows = Array.from({ length: products }, (_, n) => shopifyProduct(n)).flat();
  return [SHOPIFY_COLUMNS, ...rows.map((row) => columns.map((name) => row[name]).join())].join('\n');
}
