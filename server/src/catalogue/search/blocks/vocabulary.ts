import { piecesIn } from '../pieced-text.ts';
import { hasDigit, termsOf } from '../words.ts';
import type { PostingsDraft } from './postings-draft.ts';

/** What stands between two spaces of a part's text. */
export interface Token {
  /** By their numbers in the draft. */
  terms: number[];
  /** As `pieced` gives it. */
  pieced: string;
  hasDigit: boolean;
}

/** Cuts texts into tokens. Parts share most of theirs, so each is taken apart only the first time that it occurs. */
export class Vocabulary {
  readonly #draft: PostingsDraft;
  readonly #known = new Map<string, Token>();

  constructor(draft: PostingsDraft) {
    this.#draft = draft;
  }

  tokensOf(text: string): Token[] {
    const tokens: Token[] = [];
    for (const typed of text.split(/\s+/))
      if (typed) tokens.push(this.#known.get(typed) ?? this.#learn(typed));
    return tokens;
  }

  #learn(typed: string): Token {
    const terms = termsOf(typed).map((term) => this.#draft.numberOf(term));
    const token = { terms, pieced: piecesIn(typed).join('-'), hasDigit: hasDigit(typed) };
    this.#known.set(typed, token);
    return token;
  }
}
