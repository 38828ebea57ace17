// Removes newer features from a page or a worker. Members go first, while their owners can be found.
({ globals, members }) => {
  for (const { owner, name } of members) {
    const kind = owner === "TypedArray" ? Object.getPrototypeOf(Int8Array) : globalThis[owner];
    for (const holder of [kind, kind?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
  }
  for (const name of globals) Reflect.deleteProperty(globalThis, name);
}
