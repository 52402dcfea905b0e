import { Remembered } from '@/lib/remembered.svelte';

export const theme = new Remembered<'system' | 'light' | 'dark'>('theme', 'system');
