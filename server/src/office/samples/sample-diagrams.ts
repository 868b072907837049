import type { NewDiagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { DIAGRAM_BIKES } from './sample-fitment.ts';

/** No sample part has a number from SAMPLE-901 up, so those rows show what happens to a part that is not sold. */
type Row = [
  ref: string,
  number: string,
  name: string,
  quantity: number,
  spots: [x: number, y: number][],
  remark?: string,
];

// biome-ignore format: a table reads best with one row to a line
const OIL_PAN: Row[] = [
  ['1', 'SAMPLE-901', 'Oil pan', 1, [[0.2, 0.878]]],
  ['2', 'SAMPLE-129', 'Gasket, oil pan', 1, [[0.067, 0.3]]],
  ['3', 'SAMPLE-128', 'Drain bolt', 1, [[0.467, 0.944]]],
  ['4', 'SAMPLE-127', 'Washer, drain bolt', 1, [[0.467, 0.822]], 'Fit a new one at each oil change'],
  ['5', 'SAMPLE-130', 'Flange bolt', 10, [[0.058, 0.844], [0.6, 0.844]]],
  ['6', 'SAMPLE-131', 'Dowel pin', 2, [[0.608, 0.522]]],
  ['7', 'SAMPLE-902', 'Oil strainer', 1, [[0.158, 0.189]]],
  ['8', 'SAMPLE-903', 'Seal, oil strainer', 1, [[0.2, 0.067]]],
  ['9', 'SAMPLE-904', 'Relief valve', 1, [[0.542, 0.222]]],
  ['10', 'SAMPLE-905', 'O-ring, relief valve', 1, [[0.542, 0.089]]],
  ['11', 'SAMPLE-906', 'Boss, oil filter', 1, [[0.658, 0.211]]],
  ['12', 'SAMPLE-112', 'Seal, oil filter', 1, [[0.775, 0.244]], 'Comes with the filter'],
  ['13', '15410-MCJ-505', 'Oil filter', 1, [[0.917, 0.333]]],
  ['14', 'SAMPLE-132', 'Filler cap', 1, [[0.908, 0.756]]],
  ['15', 'SAMPLE-132', 'O-ring, filler cap', 1, [[0.908, 0.9]], 'Comes with the cap'],
];

// biome-ignore format: a table reads best with one row to a line
const FRONT_BRAKE: Row[] = [
  ['1', 'SAMPLE-110', 'Brake disc', 1, [[0.55, 0.333]]],
  ['2', 'SAMPLE-911', 'Disc bolt', 6, [[0.95, 0.511]]],
  ['3', 'SAMPLE-912', 'Caliper body', 1, [[0.058, 0.867], [0.583, 0.944]], 'The halves are a matched pair'],
  ['4', 'SAMPLE-133', 'Fluid seals', 1, [[0.167, 0.889]], 'One set has 4 and 5'],
  ['5', 'SAMPLE-133', 'Dust seals', 1, [[0.263, 0.911]], 'One set has 4 and 5'],
  ['6', 'SAMPLE-913', 'Caliper piston', 2, [[0.358, 0.933]]],
  ['7', '06455-MFJ-D01', 'Brake pads', 1, [[0.467, 0.433]], 'A pair'],
  ['8', 'SAMPLE-914', 'Caliper bolt', 2, [[0.858, 0.633]]],
  ['9', 'SAMPLE-915', 'Pad pin', 1, [[0.933, 0.922]]],
  ['10', 'SAMPLE-134', 'Banjo bolt', 1, [[0.092, 0.089]]],
  ['11', 'SAMPLE-135', 'Sealing washer', 2, [[0.092, 0.206], [0.283, 0.389]], 'Fit new ones each time'],
  ['12', 'SAMPLE-916', 'Brake hose', 1, [[0.425, 0.244]]],
];

// biome-ignore format: a table reads best with one row to a line
const PISTON: Row[] = [
  ['1', 'SAMPLE-136', 'Piston, cast', 1, [[0.092, 0.433]]],
  ['1', 'SAMPLE-120', 'Piston, forged', 1, [], 'For racing'],
  ['2a', 'SAMPLE-137', 'Top ring', 1, [[0.092, 0.1]], 'One set has all three'],
  ['2b', 'SAMPLE-137', 'Second ring', 1, [[0.092, 0.211]], 'One set has all three'],
  ['2c', 'SAMPLE-137', 'Oil ring', 1, [[0.092, 0.322]], 'One set has all three'],
  ['3', 'SAMPLE-921', 'Piston pin', 1, [[0.45, 0.589]], 'Also comes with a piston'],
  ['4', 'SAMPLE-922', 'Circlip', 2, [[0.058, 0.689], [0.475, 0.878]], 'Also comes with a piston'],
  ['5', 'SAMPLE-923', 'Connecting rod', 1, [[0.142, 0.856]]],
  ['6', 'SAMPLE-924', 'Cylinder', 1, [[0.942, 0.622]]],
  ['7', 'SAMPLE-138', 'Base gasket', 1, [[0.942, 0.922]], 'One set has 7 and 8'],
  ['8', 'SAMPLE-138', 'Head gasket', 1, [[0.942, 0.444]], 'One set has 7 and 8'],
  ['9', 'SAMPLE-131', 'Dowel pin', 2, [[0.942, 0.778]]],
  ['10', 'SAMPLE-925', 'Head bolt', 4, [[0.5, 0.1], [0.942, 0.1]]],
  ['11', 'SAMPLE-926', 'Washer, head bolt', 4, [[0.5, 0.256], [0.942, 0.267]]],
];

function diagram(name: string, picture: string, fitment: Fitment[], rows: Row[]): NewDiagram {
  return {
    name,
    image: `/illustrations/diagrams/${picture}.svg`,
    width: 1200,
    height: 900,
    note: 'A sample drawing. It shows no real assembly, so do not work from it.',
    fitment,
    items: rows.map(([ref, number, name, quantity, spots, remark = '']) => ({
      ref,
      partId: null,
      number,
      name,
      quantity,
      remark,
      spots: spots.map(([x, y]) => ({ x, y })),
    })),
  };
}

export const SAMPLE_DIAGRAMS: NewDiagram[] = [
  diagram('Oil pan and filter', 'oil-pan', DIAGRAM_BIKES.oilPan, OIL_PAN),
  diagram('Front brake', 'front-brake', DIAGRAM_BIKES.frontBrake, FRONT_BRAKE),
  diagram('Piston and cylinder', 'piston', DIAGRAM_BIKES.piston, PISTON),
];
