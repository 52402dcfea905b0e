/** What the window asks of the desktop: the browser, the clipboard and file dialogs. */
import type { FileDialog } from '@/wire/FileDialog';
import { call } from './api';
import { attempt, toast } from './toasts.svelte';

type DialogOptions = Pick<FileDialog, 'title'> & Partial<FileDialog>;

/** Opens a web address in the browser. Any other kind of address is refused with a message. */
export async function openInBrowser(url: string): Promise<void> {
  await attempt(() => call('shell_open_url', { url }));
}

export async function copyText(text: string): Promise<void> {
  await attempt(async () => {
    await navigator.clipboard.writeText(text);
    toast('Copied');
  });
}

/** Gives no paths if the user cancels. */
export function pickFiles(dialog: DialogOptions): Promise<string[]> {
  return call('shell_pick_files', { dialog });
}

export function pickFolder(dialog: DialogOptions): Promise<string | null> {
  return call('shell_pick_folder', { dialog });
}

export function pickSavePath(dialog: DialogOptions): Promise<string | null> {
  return call('shell_pick_save_path', { dialog });
}
