const SHELF = "photos";

/** Photos would fill `localStorage`, which the shop's own site needs too. Gives nothing where storage is forbidden. */
function onShelf<Result>(use: (shelf: IDBObjectStore) => IDBRequest<Result>): Promise<Result | undefined> {
  const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  const work = async (): Promise<Result> => {
    const opening = indexedDB.open("tongdai");
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    const database = await done(opening);
    return done(use(database.transaction(SHELF, "readwrite").objectStore(SHELF))).finally(() => database.close());
  };
  return work().catch(() => undefined);
}

/** The photos of messages that have not been sent yet, by the message's id. */
export class SavedPhotos {
  readonly #held = new Map<string, Blob[]>();

  async read(id: string): Promise<Blob[]> {
    return this.#held.get(id) ?? (await onShelf<Blob[]>((shelf) => shelf.get(id))) ?? [];
  }

  write(id: string, photos: Blob[]): void {
    this.#held.set(id, photos);
    onShelf((shelf) => shelf.put(photos, id));
  }

  remove(id: string): void {
    this.#held.delete(id);
    onShelf((shelf) => shelf.delete(id));
  }
}
