/** An answer of the API, as a page that is being rendered gets it. */
export interface ApiAnswer {
  status: number;
  body: string;
}
