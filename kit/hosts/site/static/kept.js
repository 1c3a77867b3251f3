// Games and progress, in IndexedDB. Python's store cannot wait for an answer, so it works on a copy: each action runs
// inside one transaction, which brings the copy up to date first and writes its changes back last. The browser runs
// such transactions one at a time, so two tabs never undo each other's work.

const REVISION = "";
const PATIENCE_MS = 3000;
const RETRY_MS = { first: 1000, longest: 30_000 };

class Silence extends Error {}

export const answer = (request) =>
  new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(request.error) }));

// Safari sometimes never answers.
export const inTime = (promise, ms = PATIENCE_MS) =>
  Promise.race([promise, new Promise((_, fail) => setTimeout(fail, ms, new Silence("IndexedDB does not answer.")))]);

export async function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("rows");
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

export class Kept {
  #database;
  #revision;
  // While this is set, actions leave the database alone, and a timer tries it again.
  #isWaiting = false;
  #failures = 0;

  // `copy` has the methods of BrowserStore in browser/stores.py. `inTurn` runs a function between actions, and `tell`
  // hears whether things are being kept. Each site on a host has a database of its own.
  constructor(home, copy, inTurn, tell) {
    Object.assign(this, { name: `atlantis ${new URL(home).pathname}`, copy, inTurn, tell });
  }

  // The work is done even if nothing can be kept. The copy then holds its changes, and merges them in when it can.
  async during(work) {
    const rows = this.#isWaiting ? undefined : await this.#beginOrReopen().catch((error) => this.#failed(error));
    work();
    if (rows) await this.#write(rows).catch((error) => this.#failed(error));
  }

  // A browser may close the connection by itself, as iOS does in the background.
  #beginOrReopen() {
    return this.#begin().catch((error) => {
      if (error instanceof Silence) throw error;
      this.#close();
      return this.#begin();
    });
  }

  async #begin() {
    this.#database ??= await inTime(openDatabase(this.name));
    const rows = this.#database.transaction("rows", "readwrite").objectStore("rows");
    const revision = await inTime(answer(rows.get(REVISION)));
    if (revision !== this.#revision) {
      this.copy.load(await answer(rows.getAll(IDBKeyRange.lowerBound(REVISION, true))));
      this.#revision = revision;
    }
    return rows;
  }

  // A row is a name, its bytes (none once deleted) and a time.
  async #write(rows) {
    const changes = this.copy.changes();
    if (changes.length) {
      for (const row of changes) row[1] ? rows.put(row, row[0]) : rows.delete(row[0]);
      const revision = Math.random(), { transaction } = rows;
      rows.put(revision, REVISION);
      await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: () => fail(transaction.error) }));
      this.copy.written();
      this.#revision = revision;
    }
    if (this.#failures) this.tell(true);
    this.#failures = 0;
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  #failed(error) {
    console.warn(error);
    this.#close();
    if (!this.#failures) this.tell(false);
    this.#isWaiting = true;
    setTimeout(() => this.#retry(), Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest));
  }

  async #retry() {
    this.#database = await inTime(openDatabase(this.name)).catch((error) => this.#failed(error));
    if (!this.#database) return;
    this.#isWaiting = false;
    this.inTurn(() => this.during(() => {}));
  }
}
