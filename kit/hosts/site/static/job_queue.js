// Slow jobs, in turn, on a worker that is started for the first of them.
// A bot's move must not wait for a whole review, so a long job that holds others up gets a second worker beside it.

const MOST_WORKERS = 2;
const PATIENCE_MS = 500;
// A phone has little memory, so the second worker does not stay for long.
const IDLE_MS = 60_000;

export class JobQueue {
  #waiting = [];
  // Each worker, with the job that it is running, or null.
  #workers = new Map();
  #idleTimer;

  // `tell` passes news of a job to the page's Python. `failureWords` gives the reason for a worker that failed.
  constructor(settings, tell, failureWords) {
    Object.assign(this, { settings, tell, failureWords });
  }

  add(number, parcel) {
    this.#waiting.push({ number, parcel, added: performance.now() });
    this.#next();
  }

  // A busy worker reads no messages, and sharing memory with it takes headers that a plain host does not send.
  // But it can look whether an address still exists, so each job has one for as long as it is wanted.
  cancel(number) {
    const running = [...this.#workers.values()].find((job) => job?.number === number);
    if (running) {
      running.isCancelled = true;
      return URL.revokeObjectURL(running.wanted);
    }
    this.#waiting = this.#waiting.filter((job) => job.number !== number);
    this.tell("job_ended", number, new Uint8Array(), "");
  }

  #next() {
    if (this.#waiting.length && !this.#workers.size) this.#start();
    for (const [worker, running] of this.#workers) {
      if (running || !this.#waiting.length) continue;
      const job = { ...this.#waiting.shift(), wanted: URL.createObjectURL(new Blob(["."])) };
      this.#workers.set(worker, job);
      worker.postMessage({ ...job, settings: this.settings });
    }
  }

  #start() {
    const worker = new Worker(new URL("job_worker.js", import.meta.url), { type: "module" });
    this.#workers.set(worker, null);
    worker.onmessage = ({ data: [kind, detail] }) => {
      if (kind === "share") this.#wentOn(this.#workers.get(worker), detail);
      else if (kind === "result") this.#succeeded(worker, detail);
      else worker.onerror();
    };
    worker.onerror = () => {
      const job = this.#workers.get(worker);
      this.#stop(worker);
      if (job) this.#end(job, new Uint8Array(), this.failureWords());
    };
  }

  #stop(worker) {
    worker.terminate();
    this.#workers.delete(worker);
  }

  #wentOn(job, share) {
    this.tell("job_went_on", job.number, share);
    const holdsUp = !job.isCancelled && performance.now() - this.#waiting[0]?.added > PATIENCE_MS;
    if (holdsUp && this.#workers.size < MOST_WORKERS) {
      this.#start();
      this.#next();
    }
  }

  #succeeded(worker, parcel) {
    const job = this.#workers.get(worker);
    this.#workers.set(worker, null);
    this.#end(job, parcel, "");
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#stopSpare(), IDLE_MS);
  }

  #stopSpare() {
    for (const [worker, running] of this.#workers) if (!running && this.#workers.size > 1) this.#stop(worker);
  }

  #end(job, parcel, error) {
    this.tell("job_ended", job.number, parcel, error);
    URL.revokeObjectURL(job.wanted);
    this.#next();
  }
}
