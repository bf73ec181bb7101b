/** Offers `content` as a file to save. */
export function download(name: string, content: string | Blob, type = 'text/plain'): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: `${type};charset=utf-8` }) : content;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Safari is still reading the address when click() returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
