/** How a refusal or a finding stands to a logged failure. One that stops elsewhere has no fit at all. */
export type Fit =
  /** It stops at that task on those hosts. `isConfirmed` if the log's message names its variable or its name too. */
  | { readonly explains: true; readonly isConfirmed: boolean }
  /** It stops at that task, but the log speaks against it. */
  | { readonly explains: false; readonly because: string };

export const OTHER_HOSTS: Fit = { explains: false, because: 'it holds on other hosts' };
export const OTHER_MESSAGE: Fit = { explains: false, because: "the log's message is about something else" };
