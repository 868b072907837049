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

const PART_COLUMNS = 'SKU,Name,Brand,Category,Price,Stock';
const BIKE_COLUMNS = 'Make,Model,Year From,Year To,Note';
const MAKES = [
  'Honda',
  'Yamaha',
  'Suzuki',
  'Kawasaki',
  'Ducati',
  'KTM',
  'BMW',
  'Moto Guzzi',
  'Bultaco',
  'ČZ',
];
const MODELS = 2000;
const NOTES = ['', '', '', 'Front', 'Rear', 'ABS only'];

function partCells(n: number): (string | number | undefined)[] {
  const [kind, grade] = [KINDS[n % KINDS.length], GRADES[n % GRADES.length]];
  const price = ((199 + ((n * 7919) % 50_000)) / 100).toFixed(2);
  return [`MP-${n}`, `${grade} ${kind} ${n}`, `Brand ${n % 40}`, kind, price, n % 60];
}

export function priceList(parts: number): string {
  const rows = Array.from({ length: parts }, (_, n) => {
    const [kind, grade] = [KINDS[n % KINDS.length], GRADES[n % GRADES.length]];
    const description = `"${grade} replacement ${kind}, supplied with fittings and instructions. Pattern ${n}."`;
    return [...partCells(n), `${10_000 + n}-MFJ-D01`, description].join();
  });
  return [`${PART_COLUMNS},OEM,Description`, ...rows].join('\n');
}

/** A supplier's next list for the benchmarks' parts. Each round gives every part another price. */
export function newPrices(parts: number, round: number): string {
  const price = (n: number): string => ((199 + round + ((n * 7919) % 50_000)) / 100).toFixed(2);
  return ['SKU,Price', ...Array.from({ length: parts }, (_, n) => `MP-${n},${price(n)}`)].join('\n');
}

/**
 * A row for each part and bike, in the order of the bikes, so that a part's rows lie far apart. With `describesParts`
 * every row repeats its part's name, price and stock. Without, it has only the SKU of a part of the price list.
 */
export function fitmentList(rows: number, parts: number, describesParts: boolean): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const n = row % parts;
    const model = (n * 7 + Math.floor(row / parts) * 37) % MODELS;
    const from = 1990 + ((row * 31 + (n >> 3)) % 25);
    const bike = [MAKES[model % MAKES.length], `XR ${100 + model} R`, from, from + (row % 7), NOTES[row % 6]];
    return [...(describesParts ? partCells(n) : [`MP-${n}`]), ...bike].join();
  });
  return [`${describesParts ? PART_COLUMNS : 'SKU'},${BIKE_COLUMNS}`, ...lines].join('\n');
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
