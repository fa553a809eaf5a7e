/** Ends a review early. Its message is a sentence for the partial report, and so holds no text of the server's. */
export class Stop extends Error {
  override readonly name = 'Stop';
  /** How the call that was under way is logged. */
  readonly errorClass: string;
  /** The server's own last words. They may hold values, so they are shown masked and never saved. */
  readonly aside: string | undefined;

  constructor(reason: string, { errorClass = 'transport', aside }: { errorClass?: string; aside?: string } = {}) {
    super(reason);
    this.errorClass = errorClass;
    this.aside = aside;
  }
}

/** Skips one step of a probe; the review goes on. Its message is a lower-case reason. */
export class Skip extends Error {
  override readonly name = 'Skip';
}
