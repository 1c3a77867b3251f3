// Games and progress, in IndexedDB. Python's store cannot wait for an answer, so it works on a copy: each action runs
// inside one transaction, which brings the copy up to date first and writes its changes back last. The browser runs
// such transactions one at a time, so two tabs never undo each other's work.

const REVISION = "";

export const answer = (request) =>
  new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(request.error) }));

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
  #unwritten = new Map();
  #hasWarned = false;

  // A row is a name, its bytes (none once deleted) and a time. Each site on a host has a database of its own.
  constructor(home, load, takeChanges, warn) {
    Object.assign(this, { name: `atlantis ${new URL(home).pathname}`, load, takeChanges, warn });
  }

  // The work is done even if nothing can be kept, and what it wrote is tried again with the next.
  async during(work) {
    const rows = await this.#begin().catch((error) => void this.#failed(error));
    work();
    for (const row of this.takeChanges()) this.#unwritten.set(row[0], row);
    if (this.#unwritten.size) await this.#write(rows).catch((error) => this.#failed(error));
  }

  async #begin() {
    this.#database ??= await openDatabase(this.name);
    const rows = this.#database.transaction("rows", "readwrite").objectStore("rows");
    const revision = await answer(rows.get(REVISION));
    if (revision !== this.#revision) {
      this.load([...(await answer(rows.getAll(IDBKeyRange.lowerBound(REVISION, true)))), ...this.#unwritten.values()]);
      this.#revision = revision;
    }
    return rows;
  }

  async #write(rows) {
    if (!rows) throw new Error("There is no database.");
    for (const [name, row] of this.#unwritten) row[1] ? rows.put(row, name) : rows.delete(name);
    const revision = Math.random();
    rows.put(revision, REVISION);
    const { transaction } = rows;
    await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: () => fail(transaction.error) }));
    this.#unwritten.clear();
    [this.#revision, this.#hasWarned] = [revision, false];
  }

  #failed(error) {
    console.warn(error);
    this.#database?.close();
    this.#database = undefined;
    if (this.#hasWarned || !this.#unwritten.size) return;
    this.#hasWarned = true;
    this.warn();
  }
}
