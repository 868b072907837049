// The slides and cards of a new shop's home page.

export const SLIDES = [
  {
    topic: 'Spare parts and gear',
    title: 'Keep it on the road',
    text: 'Service parts, repair kits and riding gear, with the stock shown before you order.',
    picture: '/illustrations/slides/1.svg',
    button: 'Shop all parts',
    link: '/#parts',
  },
  {
    topic: 'Chains and sprockets',
    title: 'Put the power down',
    text: 'A chain and its sprockets wear together. Change them as a set and they last longer.',
    picture: '/illustrations/slides/2.svg',
    button: 'Shop chains',
    link: '/parts?q=chain',
  },
  {
    topic: 'Brakes',
    title: 'Stop where you mean to',
    text: 'Pads, discs and levers that bring back a firm, even bite.',
    picture: '/illustrations/slides/3.svg',
    button: 'Shop brakes',
    link: '/parts?q=brake',
  },
  {
    topic: 'Riding gear',
    title: 'Ride in any weather',
    text: 'Helmets, gloves and rain wear for the daily commute and the long way home.',
    picture: '/illustrations/slides/4.svg',
    button: 'Shop helmets',
    link: '/parts?q=helmet',
  },
];

export const COLLECTIONS = [
  {
    title: 'Engine Oil',
    text: 'For engines that share their oil with the clutch.',
    picture: '/illustrations/collections/engine-oil.svg',
    link: '/parts?q=engine+oil',
  },
  {
    title: 'Helmet',
    text: 'Full-face protection with a wide, clear view.',
    picture: '/illustrations/collections/helmet.svg',
    link: '/parts?q=helmet',
  },
  {
    title: 'Rain Coat',
    text: 'Packs under the seat, and goes on over a jacket.',
    picture: '/illustrations/collections/rain-coat.svg',
    link: '/parts?q=rain+coat',
  },
];

export const TOP_PARTS = [
  {
    title: 'Twin Air Foam Air Filter',
    text: 'Wash it, oil it, fit it again.',
    picture: '/illustrations/parts/air-filter.svg',
    link: '/parts?q=twin+air+foam',
  },
  {
    title: 'Twin Air Oil Filter',
    text: 'One for every oil change.',
    picture: '/illustrations/parts/oil-filter-cartridge.svg',
    link: '/parts?q=twin+air+oil+filter',
  },
  {
    title: 'Renthal Chain Sprocket Kit',
    text: 'The whole final drive in a box.',
    picture: '/illustrations/parts/chain-sprocket-kit.svg',
    link: '/parts?q=renthal+chain+sprocket+kit',
  },
  {
    title: 'Carburetor Rebuild Kit',
    text: 'For a clean start and idle.',
    picture: '/illustrations/parts/carburetor-rebuild-kit.svg',
    link: '/parts?q=carburetor+rebuild+kit',
  },
  {
    title: 'Clutch Cable',
    text: 'A lighter, smoother pull.',
    picture: '/illustrations/parts/clutch-cable.svg',
    link: '/parts?q=clutch+cable',
  },
  {
    title: 'Electrosport Stator',
    text: 'Keeps the battery charged.',
    picture: '/illustrations/parts/stator.svg',
    link: '/parts?q=electrosport+stator',
  },
];
