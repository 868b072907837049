import type { NewPart } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { SAMPLE_FITMENT } from './sample-fitment.ts';

type Sample = [
  picture: string,
  name: string,
  category: string,
  price: number,
  stock: number,
  description: string,
  more?: Partial<NewPart>,
];

// biome-ignore format: a table reads best with one part to an entry
const SAMPLES: Sample[] = [
  ['engine-oil', 'Engine Oil 10W-40', 'Oils and care', 12.99, 120,
    'One litre of semi-synthetic four-stroke oil, made to JASO MA2 for wet clutches.'],
  ['helmet', 'Full-Face Helmet, Black, M', 'Riding gear', 149, 14,
    'Composite shell, clear anti-scratch visor, washable liner and a double D-ring strap. Size M, 57 to 58 cm.'],
  ['chain-sprocket-kit', 'Renthal Chain Sprocket Kit', 'Chain and sprockets', 139.95, 18,
    'A sealed 525 chain with matching 16-tooth front and 42-tooth rear sprockets. Change all three together.', { brand: 'Renthal' }],
  ['brake-pads', 'Sintered Front Brake Pads', 'Brakes', 34.5, 60,
    'One pair for one caliper. Sintered metal bites well from cold and in the rain.'],
  ['carburetor-rebuild-kit', 'Carburetor Rebuild Kit', 'Fuel and air', 27.9, 32,
    'Float needle, pilot and main jets, mixture screw, gaskets and O-rings for one carburetor.'],
  ['stator', 'Electrosport Stator', 'Electrical', 159, 9,
    'Three-phase stator with high-temperature copper windings and the original style of plug.', { brand: 'Electrosport' }],
  ['rain-coat', 'Rain Coat', 'Riding gear', 44.99, 40,
    'Goes over a riding jacket, with taped seams and reflective bands. Packs into its own pocket.'],
  ['air-filter', 'Twin Air Foam Air Filter', 'Filters', 19.99, 55,
    'Two layers of bonded foam. Wash it, oil it and use it again.', { brand: 'Twin Air' }],
  ['clutch-cable', 'Clutch Cable', 'Controls', 16.5, 45,
    'A lined steel cable of the original length, with the adjuster and both nipples fitted.'],
  ['brake-disc', 'Floating Brake Disc 320 mm', 'Brakes', 189, 12,
    'Drilled stainless steel front disc on an aluminium carrier. Fit new pads with it.'],
  ['spark-plug', 'Iridium Spark Plug', 'Electrical', 11.25, 200,
    'Fine-wire plug with a 10 mm thread, for easy starts and long life. Change all plugs together.', { minqty: 1 }],
  ['oil-filter', 'Spin-On Oil Filter', 'Filters', 9.95, 150,
    'M20 × 1.5 thread, with an anti-drain valve and a new seal.'],
  ['oil-filter-cartridge', 'Twin Air Oil Filter', 'Filters', 7.49, 90,
    'Pleated cartridge for four-stroke off-road engines. Change it with the oil.', { brand: 'Twin Air' }],
  ['battery', 'AGM Battery 12 V 8.6 Ah', 'Electrical', 79, 16,
    'Sealed, filled and charged, so it is ready to fit. The positive terminal is on the left.'],
  ['drive-chain', 'X-Ring Drive Chain 520', 'Chain and sprockets', 84.9, 26,
    "120 links with a rivet joining link. Cut it to your bike's length."],
  ['shock-absorber', 'Rear Shock Absorber', 'Suspension', 329, 6,
    'Gas-charged monoshock with adjustable preload and rebound damping.'],
  ['fork-seals', 'Fork Seal Kit 41 mm', 'Suspension', 22.75, 38,
    'Two oil seals and two dust seals: enough for both fork legs.'],
  ['tyre', 'Sport Touring Rear Tyre 180/55 ZR17', 'Tyres', 174, 20,
    'Tubeless radial with a hard centre for distance and softer shoulders for grip.'],
  ['brake-lever', 'Adjustable Brake Lever', 'Controls', 29.99, 30,
    'Machined aluminium, with six settings for reach.'],
  ['piston-kit', 'Forged Piston Kit 96 mm', 'Engine', 164.5, 0,
    'Standard-bore piston with rings, pin and circlips.'],
  ['mirror', 'Mirror, M10', 'Controls', 24, 34,
    'Convex glass on a steel stem. Comes with adapters for either side.'],
  ['headlight-bulb', 'H4 Headlight Bulb', 'Electrical', 6.5, 110,
    '12 V, 60/55 W halogen bulb, built to stand vibration.'],
  ['indicator', 'LED Indicator', 'Electrical', 14.95, 64,
    'Amber LEDs on a flexible stalk with an M8 stud. Older bikes also need an LED flasher relay.', { minqty: 1 }],
  ['gloves', 'Leather Riding Gloves', 'Riding gear', 59, 22,
    'Goatskin, with hard knuckles and a second layer on the palm. Size L.'],
  ['chain-lube', 'Chain Lube 400 ml', 'Oils and care', 10.99, 85,
    'Clings at speed and is safe for O-ring and X-ring chains.'],
  ['helmet-white', 'Full-Face Helmet, White, L', 'Riding gear', 155, 8,
    'Composite shell, clear anti-scratch visor, washable liner and a double D-ring strap. Size L, 59 to 60 cm.'],
];

const ON_SALE: NewPart[] = SAMPLES.map(
  ([picture, name, category, price, maxqty, description, more], index) => ({
    name,
    category,
    price,
    maxqty,
    description,
    minqty: 0,
    sku: `SAMPLE-${101 + index}`,
    img: `/illustrations/parts/${picture}.svg`,
    ...SAMPLE_FITMENT[picture],
    ...more,
  }),
);

/** No longer sold. Its number leads to the filter that replaced it. */
const SUPERSEDED: NewPart = {
  name: 'Spin-On Oil Filter, Earlier Design',
  category: 'Filters',
  price: 9.95,
  minqty: 0,
  maxqty: 0,
  description: 'A sample of a superseded part.',
  img: '/illustrations/parts/oil-filter.svg',
  hidden: true,
  numbers: ['15410-MCJ-505'],
  supersededBy: 'spin-on-oil-filter',
};

export const SAMPLE_PARTS: NewPart[] = [...ON_SALE, SUPERSEDED];
