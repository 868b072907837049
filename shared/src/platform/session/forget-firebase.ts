function clearDatabase(): Promise<unknown> {
  return new Promise((done) => {
    const opening = indexedDB.open('firebaseLocalStorageDb');
    // This fires when the database does not exist. Aborting keeps the browser from creating an empty one.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = done;
    opening.onsuccess = () => {
      const database = opening.result;
      for (const name of database.objectStoreNames) {
        const clearing = database.transaction(name, 'readwrite');
        clearing.objectStore(name).clear();
        clearing.oncomplete = clearing.onabort = done;
      }
      if (!database.objectStoreNames.length) done(null);
      database.close();
    };
  });
}

/**
 * Removes the sign-in that Firebase keeps in this browser, which is all that its own signOut does.
 * That way no page needs the SDK to sign out. `npm run test:firebase` checks it against the SDK.
 */
export async function forgetFirebase(): Promise<void> {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith('firebase:')) storage.removeItem(key);
  }
  await clearDatabase().catch(() => undefined);
}
