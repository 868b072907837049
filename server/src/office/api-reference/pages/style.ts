const [PLAIN, BOLD] = ['', ' Bold'].map((style) =>
  ['Arial', 'Liberation Sans', 'Roboto'].map((name) => `local("${name}${style}")`).join(', '),
);

/** The shop's fonts, as the back office serves them. Until one arrives, a stand-in of its width keeps the lines in place. */
export const FONTS = [
  { family: 'Barlow', weight: 400, name: 'barlow-latin-400', standIn: PLAIN, width: 96 },
  { family: 'Barlow', weight: 600, name: 'barlow-latin-600', standIn: BOLD, width: 90 },
  { family: 'Barlow Condensed', weight: 700, name: 'barlow-condensed-latin-700', standIn: BOLD, width: 68 },
].map((font) => ({ ...font, file: `/admin/assets/${font.name}-normal.woff2` }));

const FACES = FONTS.map(
  ({ family, weight, file, standIn, width }) => `
@font-face { font-family: "${family}"; font-weight: ${weight}; font-display: swap; src: url(${file}); }
@font-face { font-family: "${family} Fallback"; font-weight: ${weight}; size-adjust: ${width}%; src: ${standIn}; }`,
);

export const STYLE = `
${FACES.join('')}
:root { --ink: #16191d; --quiet: #59616b; --line: #e3e6e9; --paper: #f5f3ee; --accent: #b23a0a; }
* { box-sizing: border-box; }
html { scroll-padding-top: 5rem; }
body { margin: 0; color: var(--ink); background: #fff; font: 1rem/1.5 Barlow, "Barlow Fallback", sans-serif; overflow-wrap: anywhere; }
a { color: var(--accent); }
code { font: 0.9em ui-monospace, Menlo, Consolas, monospace; }
h1, h2 { font-family: "Barlow Condensed", "Barlow Condensed Fallback", sans-serif; }
h1 { margin: 0 0 1rem; font-size: 2.125rem; line-height: 1.15; }
h2 { margin: 2.5rem 0 0.5rem; font-size: 1.5rem; }
h3 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
p { margin: 0.5rem 0; }
pre, .address { margin: 1rem 0; padding: 0.75rem 1rem; border-radius: 6px; background: var(--paper); overflow-x: auto; }
table { border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0.4rem 1rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
.quiet { color: var(--quiet); }
.prose { max-width: 46rem; }

header, body > main, .columns { padding: 1.5rem max(1rem, 50% - 34rem) 4rem; }
header { position: sticky; top: 0; display: flex; gap: 1rem; align-items: center; justify-content: space-between; padding-block: 0.6rem; background: var(--ink); }
header a { color: #fff; font-weight: 600; text-decoration: none; white-space: nowrap; }
header :focus-visible { outline: 2px solid #fff; outline-offset: 2px; }
form { display: flex; flex: 0 1 22rem; gap: 0.4rem; }
input, button { padding: 0.45rem 0.75rem; border: 0; border-radius: 6px; font: inherit; }
input { width: 100%; }
button { flex: none; color: #fff; background: var(--accent); cursor: pointer; }

.topics { margin-top: 1.5rem; padding: 1rem 1rem 0; border-radius: 6px; background: var(--paper); columns: 9rem 4; }
.topics div { padding-bottom: 1rem; break-inside: avoid; }
.topics ul, .calls, .fields { margin: 0; padding: 0; list-style: none; }
.topics a { display: block; padding: 0.15rem 0; }

.calls a { display: grid; gap: 0 1rem; align-items: baseline; padding: 0.45rem 0.25rem; border-top: 1px solid var(--line); color: inherit; text-decoration: none; }
.calls a:hover, .calls [aria-current] { background: var(--paper); }
.signature { display: flex; gap: 0.5rem; align-items: baseline; }
.method { flex: 0 0 3.3rem; font-size: 0.75rem; }
.GET { color: #166534; }
.POST { color: #1d4ed8; }
.PUT { color: #854d0e; }
.DELETE { color: #b91c1c; }
.EVENT { color: #6b21a8; }

.fields > li { padding: 0.5rem 0; border-top: 1px solid var(--line); }
.fields p { margin: 0; font-size: 0.93rem; }
.fields details > :not(summary) { padding-left: 0.9rem; border-left: 2px solid var(--line); }
.name { font-size: 1em; font-weight: 700; }
.required { color: var(--accent); }
.choice { font-weight: 600; }
summary { width: fit-content; padding: 0.2rem 0; color: var(--accent); font-size: 0.93rem; cursor: pointer; }
.columns nav { font-size: 0.9rem; }

@media (min-width: 60rem) {
  main .calls a { grid-template-columns: 27rem 1fr; }
  .columns { display: grid; grid-template-columns: minmax(0, 1fr) 21rem; gap: 3rem; }
  .columns nav h2 { margin-top: 0.5rem; font-size: 1.2rem; }
}
`;
