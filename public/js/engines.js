// Runs a game's generator and solver in a Web Worker, and restarts a worker that dies.

/** A living worker acknowledges a job at once. One that the browser has killed says nothing. */
const ACKNOWLEDGE_MS = 2_000;
/** Every job has a budget of work that ends far sooner, on any device. */
const FINISH_MS = 90_000;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  #hasAnswered = false;
  #name;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Counts cancellations, so that a job can tell that it is no longer wanted. */
  #round = 0;
  /** @type {(() => void) | undefined} */
  #abort;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Runs jobs one at a time. A cancelled job gives undefined; one that fails twice is rejected.
   * @param {Uint8Array} bytes
   * @returns {Promise<Uint8Array | undefined>}
   */
  ask(bytes) {
    // The bytes are a view of the app's memory, which is about to be reused.
    const job = bytes.slice();
    const round = this.#round;
    const attempt = () => (round === this.#round ? this.#run(job) : undefined);
    const reply = this.#queue.then(attempt).catch(attempt);
    this.#queue = reply.catch(() => undefined);
    return reply.then((answer) => (round === this.#round ? answer : undefined));
  }

  /** Drops every job that has been asked for. @returns {void} */
  cancel() {
    this.#round += 1;
    this.#abort?.();
  }

  /** Starts the worker ahead of its first job. @returns {Worker} */
  start() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.#name });
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
        this.#abort?.();
      };
    }
    return this.#worker;
  }

  /** @returns {void} */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasAnswered = false;
  }

  /**
   * @param {Uint8Array} job
   * @returns {Promise<Uint8Array>}
   */
  #run(job) {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      const settle = () => {
        clearTimeout(watchdog);
        this.#abort = undefined;
      };
      const abort = () => {
        settle();
        this.stop();
        reject(new Error(`The ${this.#name} stopped`));
      };
      let watchdog = setTimeout(abort, this.#hasAnswered ? ACKNOWLEDGE_MS : FINISH_MS);
      this.#abort = abort;
      worker.onmessage = ({ data }) => {
        if (data === "failed") return abort();
        if (data === "working") {
          clearTimeout(watchdog);
          watchdog = setTimeout(abort, FINISH_MS);
        } else {
          settle();
          this.#hasAnswered = true;
          resolve(data);
        }
      };
      worker.postMessage(job);
    });
  }
}
