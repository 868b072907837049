const ARTICLES = [
  {
    slug: 'react-performance',
    topic: 'React',
    title: 'How do you improve the performance of a React application?',
    paragraphs: [
      'Measure first, with the React profiler and the browser’s performance panel. A slow first load usually means too much JavaScript: split the bundle with lazy(), and send pages that never change as plain HTML.',
      'Slow interactions usually mean too much rendering. Keep state close to the components that use it, give list items stable keys, and page or window long lists. Reach for memo and useMemo last, where the profiler shows the same expensive work being repeated.',
    ],
  },
  {
    slug: 'react-state',
    topic: 'React',
    title: 'What are the ways to manage state in React?',
    paragraphs: [
      'It depends on who owns the data. Local state, such as an open menu, belongs in useState or useReducer. State that several components share moves up to their common parent, or into context or a store when they are far apart.',
      'Data from a server is a cached copy that goes stale, so a query library suits it better. Anything that should survive a reload or be shared by link, such as a search, belongs in the URL. Whatever can be calculated from other state should not be stored at all.',
    ],
  },
  {
    slug: 'setting-state',
    topic: 'React',
    title: 'Why should you never change state directly?',
    paragraphs: [
      'Assigning to a variable does not tell React that anything happened. Calling the setter does: it stores the value and schedules a render. React compares the old and new values with Object.is, so an array that was changed in place looks the same and the render may be skipped. Pass a new array or object instead.',
      '```\n// Same array: the screen stays as it was\nparts.push(part);\n\n// New array: React renders again\nsetParts((old) => [...old, part]);\n```',
    ],
  },
  {
    slug: 'prototypes',
    topic: 'JavaScript',
    title: 'How does prototypal inheritance work?',
    paragraphs: [
      'Every object has a link to another object, its prototype, or to null. When you read a property that the object lacks, JavaScript follows these links until it finds the property or the chain ends. Writing normally creates the property on the object itself and leaves the prototype alone. Classes use the same mechanism: their methods live on the prototype that all instances share.',
      "```\nconst bike = { wheels: 2 };\nconst tourer = Object.create(bike);\n\ntourer.wheels; // 2, found on bike\nObject.hasOwn(tourer, 'wheels'); // false\n```",
    ],
  },
  {
    slug: 'search-by-name',
    topic: 'JavaScript',
    title: 'How do you search an array of products by name?',
    paragraphs: [
      'Use filter to keep every match, or find for the first one. Put both sides in the same letter case, and use includes so that the text is never read as a pattern. This suits a few thousand products that are already in the browser. For more, let the server search and send one page at a time.',
      '```\nconst wanted = text.trim().toLowerCase();\nconst found = products.filter(({ name }) =>\n  name.toLowerCase().includes(wanted),\n);\n```',
    ],
  },
  {
    slug: 'unit-tests',
    topic: 'JavaScript',
    title: 'What is a unit test, and why write one?',
    paragraphs: [
      'A unit test runs one small piece of code with known input and checks the result. It takes milliseconds, so it can run after every change, and a failure points straight at the cause. It cannot show that the pieces work together, so add a few tests that use the whole application as a person would.',
      "```\ntest('adds up in cents', () => {\n  expect(total(1999, 3)).toBe(5997);\n});\n```",
    ],
  },
];

/** The blog of a new shop. */
export const SAMPLE_ARTICLES = ARTICLES.map(({ paragraphs, ...article }) => ({
  ...article,
  body: paragraphs.join('\n\n'),
  date: '',
  picture: '',
}));
