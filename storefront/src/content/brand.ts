export const BRAND = {
  name: 'Motorcycle Parts',
  description: 'Spare parts, oils and riding gear for people who look after their own motorcycles.',
  copyright: 'Copyright © 2022 Motorcycle Parts. All rights reserved.',
};

export function pageTitle(title?: string): string {
  return title ? `${title} | ${BRAND.name}` : BRAND.name;
}
