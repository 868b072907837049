export const COLOURS = {
  ink: '#16191D',
  graphite: '#2B3037',
  steel: '#59616B',
  midSteel: '#8A929C',
  lightSteel: '#BCC2C9',
  line: '#E3E6E9',
  paper: '#F5F3EE',
  white: '#FFFFFF',
  /** On dark, or as decoration: it is too light for text on white. */
  racing: '#F25C19',
  accent: '#C2410C',
} as const;

/** Text and background of a status, by what it means. */
export const TONES = {
  neutral: { color: COLOURS.graphite, backgroundColor: COLOURS.line },
  waiting: { color: '#9A3412', backgroundColor: '#FDE9DC' },
  good: { color: '#166534', backgroundColor: '#DFF2E4' },
  bad: { color: '#912018', backgroundColor: '#FDE7E5' },
  strong: { color: COLOURS.white, backgroundColor: COLOURS.graphite },
} as const;
