// Saves a file that Python has made, once, however often it is sent.

export default function ({ data: { id, name, base64 } }) {
  const saved = (window.truehueSaved ??= new Set());
  if (saved.has(id)) return;
  saved.add(id);
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
