import type { Diagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { fitOf } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fit, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';

/** Undefined without a bike, and for a diagram that names none. */
export function diagramFit({ fitment }: Diagram, bike: KnownBike | null): Fit | undefined {
  return bike && fitment.length > 0 ? fitOf({ universal: false, fitment }, bike) : undefined;
}
