import { initialValues } from '../../platform/settings/setting.ts';
import { shorten } from '../../platform/text/shorten.ts';
import type { Menu } from '../menus/menu-settings.ts';
import { SAMPLE_ARTICLES } from '../pages/sample-articles.ts';
import { SITE_SETTINGS, type Site, type SiteSettings } from './site-schemas.ts';

/** The blog's page shows an article whole if it has no more characters than this, and else its start. */
export const SHORT_ARTICLE = 900;
const OPENING = 300;

type Article = Omit<Site['articles'][number], 'hasMore'>;

export interface Contents
  extends Pick<Site, 'categories' | 'brands' | 'hasTerms' | 'termsAddress' | 'guestCheckout' | 'delivers'> {
  articles: Article[];
}

function shortened({ slug, title, topic, date, picture, body }: Article): Site['articles'][number] {
  const hasMore = body.length > SHORT_ARTICLE;
  const first = body.split(/\n\s*\n/).find((block) => !/^(#|!\[|\||```)/.test(block)) ?? '';
  const opening = shorten(first, OPENING);
  return { slug, title, topic, date, picture, body: hasMore ? opening : body, hasMore };
}

export function siteOf(settings: SiteSettings, { articles, ...contents }: Contents): Site {
  const { homeSections, home, footer, headerMenu, footerMenu, ...asSaved } = settings;
  const sections = homeSections.filter(({ shown }) => shown).map(({ name }) => name);
  const withoutDeadLinks = (menu: Menu): Menu =>
    menu.filter(({ link }) => settings.portfolio || link !== '/portfolio');
  const blanks = { '{name}': settings.appearance.name, '{year}': String(new Date().getFullYear()) };
  const copyright = footer.copyright.replace(/{name}|{year}/g, (blank) => blanks[blank as '{name}']);
  return {
    ...asSaved,
    sections,
    home: Object.fromEntries(sections.map((name) => [name, home[name]])),
    headerMenu: withoutDeadLinks(headerMenu),
    footerMenu: withoutDeadLinks(footerMenu),
    footer: { ...footer, copyright },
    articles: articles.map(shortened),
    ...contents,
  };
}

/** What the build renders. A shop that still has exactly this serves the built pages. */
export function freshSite(): Site {
  return siteOf(initialValues(SITE_SETTINGS), {
    articles: SAMPLE_ARTICLES,
    categories: [],
    brands: [],
    hasTerms: false,
    termsAddress: '',
    guestCheckout: false,
    delivers: false,
  });
}
