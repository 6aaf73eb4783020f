/** What scripts/site writes at the top of sw.js. */
declare const BUILD: {
  /** Changes whenever anything in the site does. */
  id: string;
  /** The hash of each file to keep for offline play, by path. */
  files: Record<string, string>;
  /** The title of each route but home, by folder. */
  titles: Record<string, string>;
  /** The static shell of those routes. */
  shell: string;
};
