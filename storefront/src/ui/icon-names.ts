/** The Material Design icons that go into /icons.svg. To use another, add its name. */
export const ICON_NAMES = [
  'account-group-outline',
  'account-outline',
  'alert-circle-outline',
  'arrow-left',
  'arrow-right',
  'arrow-top-right',
  'check-circle-outline',
  'clipboard-list-outline',
  'close',
  'cog-outline',
  'facebook',
  'google',
  'information-outline',
  'instagram',
  'magnify',
  'menu',
  'package-variant-closed',
  'plus-box-outline',
  'star',
  'star-outline',
  'trending-down',
  'trending-up',
  'youtube',
] as const;

export type IconName = (typeof ICON_NAMES)[number];
