// Saves the file that Python has just made.

export default function ({ data: { id, name, base64 } }) {
  if (window.truehueDownloaded === id) return; // Streamlit may draw a component more than once
  window.truehueDownloaded = id;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
