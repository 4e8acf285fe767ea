import { ContentHawkError } from "../../base/errors.ts";

/** A page lacks what a check needs to decide. The verdict is `unsure`, and the message is its reason. */
export class CannotTell extends ContentHawkError {}
