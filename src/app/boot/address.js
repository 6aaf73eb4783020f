// Mends an address that was spoilt on its way here. Inlined in every page, and in 404.html.
/* exported goToMendedAddress */

/** A `#` that was percent-encoded, perhaps more than once. */
const ENCODED_HASH = "%(?:25)*23";
// Only in the last part of a path, since a folder's name may really hold one.
const CODE_IN_PATH = new RegExp(`^(.*?)${ENCODED_HASH}([^/]+)$`);
// An option's value may hold one too, but not before anything as long as a code.
const CODE_IN_QUERY = new RegExp(`^(.*?)${ENCODED_HASH}([\\w-]{12}.*)$`);

/** Leaves for the right address if a link's `#` has become `%23`, and says whether it did. */
function goToMendedAddress() {
  const { origin, pathname, search, hash } = location;
  const inPath = CODE_IN_PATH.exec(pathname);
  const inQuery = hash ? null : CODE_IN_QUERY.exec(search);
  if (inPath) location.replace(`${origin}${inPath[1]}${search}#${inPath[2]}`);
  else if (inQuery) location.replace(`${origin}${pathname}${inQuery[1]}#${inQuery[2]}`);
  return Boolean(inPath ?? inQuery);
}
