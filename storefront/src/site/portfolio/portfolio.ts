export const PORTFOLIO = {
  intro: 'The work behind the counter: what I can do, and three projects that show it.',
  notice: 'This is sample content. The shop’s owner can switch this page off, and write their own.',
  about:
    'I look after motorcycles and the people who ride them. I would rather find the cause of a fault than swap parts until it goes away, and I write down what I learn so that the next repair is quicker.',
  skills: [
    'Engine servicing',
    'Carburetor tuning',
    'Brakes and suspension',
    'Wiring and charging faults',
    'Sourcing rare parts',
    'JavaScript and React',
  ],
  projects: [
    {
      title: 'Top-end rebuild',
      text: 'A worn single, measured, rebored and run in, with every clearance recorded.',
      picture: '/illustrations/parts/piston-kit.svg',
      link: 'https://example.com/top-end-rebuild',
    },
    {
      title: 'Suspension set-up guide',
      text: 'Setting sag and damping at home, with a tape measure and one friend.',
      picture: '/illustrations/parts/shock-absorber.svg',
      link: 'https://example.com/suspension-guide',
    },
    {
      title: 'Charging fault finder',
      text: 'A web page that leads from three meter readings to the part that failed.',
      picture: '/illustrations/parts/battery.svg',
      link: 'https://example.com/fault-finder',
    },
  ],
};
