// Removes newer features from a page or a worker. Members go first, while their owners can be found.
({ globals, members }) => {
  for (const { owner, name, isStatic } of members) {
    const kind = owner === "TypedArray" ? Object.getPrototypeOf(Int8Array) : globalThis[owner];
    const holders = isStatic ? [kind] : [kind, kind?.prototype];
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
  }
  // A worker inherits its global functions.
  for (const scope of [globalThis, globalThis.WorkerGlobalScope?.prototype ?? {}]) {
    for (const name of globals) Reflect.deleteProperty(scope, name);
  }
}
