export const BRAND = {
  name: 'Motorcycle Parts',
  description: 'Spare parts, oils and riding gear for people who look after their own motorcycles.',
  /** Shown where a link to the shop is shared. Those sites take PNG or JPEG, best at 1200 by 630. */
  picture: '/illustrations/share.png',
  copyright: 'Copyright © 2022 Motorcycle Parts. All rights reserved.',
};

export function pageTitle(title?: string): string {
  return title ? `${title} | ${BRAND.name}` : BRAND.name;
}
