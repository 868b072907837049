import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { NewPart } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';

const ILLUSTRATIVE = 'Illustrative sample, not checked against the bike';

function bike(make: string, model: string, yearFrom: number | null, yearTo: number | null): Fitment {
  return { make, model, yearFrom, yearTo, note: ILLUSTRATIVE };
}

function noted(note: string, ...bikes: Fitment[]): Fitment[] {
  return bikes.map((each) => ({ ...each, note: `${note}. ${each.note}` }));
}

const CBR = bike('Honda', 'CBR600RR', 2007, 2016);
const EARLY_CBR = bike('Honda', 'CBR600RR', 2003, 2006);
const CB = bike('Honda', 'CB500F', 2013, null);
const CRF = bike('Honda', 'CRF450R', 2009, 2016);
const MT = bike('Yamaha', 'MT-07', 2014, null);
const R6 = bike('Yamaha', 'YZF-R6', 2006, 2020);
const NINJA = bike('Kawasaki', 'Ninja 650', 2017, null);
const KLR = bike('Kawasaki', 'KLR650', 1987, 2018);
const SV = bike('Suzuki', 'SV650', 2003, 2012);
const DRZ = bike('Suzuki', 'DR-Z400', 2000, null);
const DUKE = bike('KTM', '390 Duke', 2013, 2023);

/** The bikes that each sample diagram serves. */
export const DIAGRAM_BIKES = { oilPan: [CBR, CB], frontBrake: [CB, R6], piston: [CRF] };

const { oilPan, frontBrake, piston } = DIAGRAM_BIKES;
const UNIVERSAL = { universal: true };
const HELMET = { ...UNIVERSAL, family: 'Full-Face Helmet' };

/**
 * Keyed by the name of the sample's picture. The tyre, the battery and the bulb have no fitment, to show that
 * state too.
 */
export const SAMPLE_FITMENT: Record<string, Partial<NewPart>> = {
  'engine-oil': UNIVERSAL,
  helmet: { ...HELMET, optionLabel: 'Black, M' },
  'helmet-white': { ...HELMET, optionLabel: 'White, L' },
  'rain-coat': UNIVERSAL,
  gloves: UNIVERSAL,
  'chain-lube': UNIVERSAL,
  mirror: UNIVERSAL,
  indicator: UNIVERSAL,
  'oil-filter': { numbers: ['15410-MFJ-D01', 'HF204'], fitment: [CBR, EARLY_CBR, CB, MT, R6] },
  'oil-filter-cartridge': { numbers: ['15412-MEN-671'], fitment: [CRF, DRZ] },
  'chain-sprocket-kit': { fitment: [CBR, MT, SV] },
  'brake-pads': {
    numbers: ['06455-MFJ-D01'],
    fitment: [...noted('Front', CBR, R6, MT), ...noted('Front, ABS only', CB)],
  },
  'carburetor-rebuild-kit': { fitment: [KLR, DRZ] },
  stator: { numbers: ['31120-MFJ-D01'], fitment: [CBR, SV] },
  'air-filter': { fitment: [CRF, DRZ, KLR] },
  'clutch-cable': { numbers: ['22870-MFJ-D00'], fitment: [CBR, NINJA, DUKE] },
  'brake-disc': { fitment: noted('Front', R6, CB, DUKE) },
  'spark-plug': { numbers: ['CR9EIX'], fitment: [EARLY_CBR, R6, NINJA, SV] },
  'drive-chain': { fitment: [CB, NINJA, DUKE, KLR, DRZ] },
  'shock-absorber': { fitment: [MT, SV] },
  'fork-seals': { fitment: [CBR, CB, MT, NINJA, SV] },
  'brake-lever': { fitment: [CBR, R6, DUKE] },
  'piston-kit': { numbers: ['SAMPLE-13101'], fitment: piston },
  'drain-washer': { fitment: [...oilPan, EARLY_CBR, MT] },
  'drain-bolt': { fitment: oilPan },
  'pan-gasket': { fitment: oilPan },
  'flange-bolt': { fitment: oilPan },
  dowel: { fitment: [...oilPan, ...piston] },
  'filler-cap': { fitment: oilPan },
  'caliper-seals': { fitment: frontBrake },
  'banjo-bolt': { fitment: frontBrake },
  'banjo-washer': { fitment: frontBrake },
  'cast-piston': { numbers: ['SAMPLE-13101'], fitment: piston },
  'piston-rings': { fitment: piston },
  'top-end-gaskets': { fitment: piston },
};
