import type { FitState } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { IconName } from '../../platform/ui/icon-names.ts';

export const FIT_LOOKS: Record<FitState, { icon: IconName; colour: string }> = {
  fits: { icon: 'check-circle', colour: 'text-success' },
  universal: { icon: 'check-circle-outline', colour: 'text-graphite' },
  notListed: { icon: 'alert-circle-outline', colour: 'text-warning' },
  noData: { icon: 'help-circle-outline', colour: 'text-steel-700' },
};
