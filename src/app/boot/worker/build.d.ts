/** What scripts/site writes at the top of sw.js. */
declare const BUILD: {
  /** Changes whenever anything in the site does. */
  id: string;
  /** The hash of each file to keep for offline play, by path. */
  files: Record<string, string>;
  /** The HTML that sets each route's page apart, by folder. The home page's folder is empty. */
  pages: Record<string, { head: string; shell: string }>;
};
