// Slow jobs, one at a time, on a worker that is started for the first of them.

export class JobQueue {
  #waiting = [];
  #running = null;
  #worker = null;

  // `tell` passes news of a job to the page's Python. `failureWords` gives the reason for a worker that failed.
  constructor(settings, tell, failureWords) {
    Object.assign(this, { settings, tell, failureWords });
  }

  add(number, parcel) {
    this.#waiting.push({ number, parcel });
    this.#next();
  }

  // A busy worker reads no messages, and sharing memory with it takes headers that a plain host does not send.
  // But it can look whether an address still exists, so each job has one for as long as it is wanted.
  cancel(number) {
    if (this.#running?.number === number) return URL.revokeObjectURL(this.#running.wanted);
    this.#waiting = this.#waiting.filter((job) => job.number !== number);
    this.tell("job_ended", number, new Uint8Array(), "");
  }

  #next() {
    if (this.#running || !this.#waiting.length) return;
    this.#running = { ...this.#waiting.shift(), wanted: URL.createObjectURL(new Blob(["."])) };
    this.#worker ??= this.#start();
    this.#worker.postMessage({ ...this.#running, settings: this.settings });
  }

  #start() {
    const worker = new Worker(new URL("job_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: [kind, detail] }) => {
      if (kind === "share") this.tell("job_went_on", this.#running.number, detail);
      else if (kind === "result") this.#end(detail, "");
      else worker.onerror();
    };
    worker.onerror = () => {
      worker.terminate();
      this.#worker = null;
      if (this.#running) this.#end(new Uint8Array(), this.failureWords());
    };
    return worker;
  }

  #end(parcel, error) {
    this.tell("job_ended", this.#running.number, parcel, error);
    URL.revokeObjectURL(this.#running.wanted);
    this.#running = null;
    this.#next();
  }
}
