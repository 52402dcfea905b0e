/** Numbers, dates and addresses as people read them. */

const numbers = new Intl.NumberFormat('en');
const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const moments = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** `12,345` */
export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** `1 page`, `12,345 pages` */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** `0.914` as `91%` */
export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function formatDate(timestamp: string): string {
  return dates.format(new Date(timestamp));
}

export function formatDateTime(timestamp: string): string {
  return moments.format(new Date(timestamp));
}

/** The host without `www.`, or nothing for an address that has none. */
export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
}

/** `24 MB`, in decimal units. */
export function formatBytes(bytes: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const size = bytes / 1000 ** power;
  return `${Number(size.toFixed(size < 10 ? 1 : 0))} ${units[power]}`;
}

/** `Work / Rust` */
export function formatFolder(path: string[]): string {
  return path.join(' / ');
}
