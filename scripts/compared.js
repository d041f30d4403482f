// The built site of the commit that `scripts/bench` compares with.
import { basename, dirname } from "node:path";

/** `releases/HASH/site` in the cache. */
const folder = process.env.DEDUCE_AGAINST;

/** Its folder, and the commit's short hash. Undefined outside `scripts/bench`, and where Git lacks the commit. */
export const COMPARED = folder ? { folder, name: basename(dirname(folder)).slice(0, 7) } : undefined;
