// References to container images, such as `registry.example.com:5000/acme/app:1.2@sha256:…`.

export function splitImage(image: string): { name: string; tag: string | undefined } {
  const [reference = ''] = image.replace('docker://', '').split('@');
  const colon = reference.lastIndexOf(':');
  // A colon before the last slash belongs to the registry's port.
  return colon > reference.lastIndexOf('/')
    ? { name: reference.slice(0, colon), tag: reference.slice(colon + 1) }
    : { name: reference, tag: undefined };
}

/** An image's fields in an inventory. A login before the host is no part of a reference, and is dropped. */
export function describeImage(written: string) {
  const reference = written.trim().replace('docker://', '');
  const [pin = ''] = /(?<=@)sha\d+:[\da-f]+$/i.exec(reference) ?? [];
  const bare = pin === '' ? reference : reference.slice(0, -pin.length - 1);
  const { name, tag } = splitImage(bare.slice(bare.lastIndexOf('@', bare.lastIndexOf('/')) + 1));
  const isComputed = /[${]/.test(reference);
  const version = tag ?? (pin === '' && !isComputed ? 'latest' : '');
  return { ecosystem: 'docker', name, version, pin, note: isComputed ? 'set when it runs' : '' };
}
