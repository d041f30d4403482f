// Where scripts/tools.sh keeps the built site of release 1, for the tests and benchmarks that need it.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const cache = process.env.DEDUCE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "deduce");

/** Undefined until `scripts/test` or `scripts/bench` has built it. */
export const RELEASE_1 = [join(cache, "release-1/site")].find(existsSync);
