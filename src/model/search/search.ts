import { PageError } from "../../core/errors.ts";

export interface SearchResult {
  readonly title: string;
  readonly url: string;
  readonly content: string;
}

/** A search that failed is not a search that found nothing. */
export class SearchFailed extends PageError {}

export interface Search {
  /** `page` is the page that needs the answer, if any. Throws `SearchFailed`. */
  find(query: string, page?: string): Promise<readonly SearchResult[]>;
}
