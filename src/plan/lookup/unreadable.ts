import { UnreadablePage } from "../../base/errors.ts";

/** An unreadable page is reported when the pages are listed. Until then it meets no condition. */
export function unlessUnreadable<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadablePage) return null;
    throw error;
  }
}
