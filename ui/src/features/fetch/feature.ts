import CloudDownload from '@lucide/svelte/icons/cloud-download';
import { call } from '@/lib/api';
import type { Feature } from '@/lib/feature';
import Fetch from './Fetch.svelte';
import { fetching } from './fetching.svelte';
import PageState from './PageState.svelte';
import Relatives from './Relatives.svelte';
import StartDialogs from './StartDialogs.svelte';

export default {
  screens: [
    {
      id: 'fetch',
      title: 'Fetch',
      icon: CloudDownload,
      order: 95,
      component: Fetch,
      badge: () => call('fetch_queue_length'),
    },
  ],
  overlays: [StartDialogs],
  detailSections: [
    { order: 30, component: PageState },
    { order: 60, component: Relatives },
  ],
  pageActions: [
    {
      label: 'Fetch…',
      icon: CloudDownload,
      order: 40,
      run: ({ query }) => (fetching.proposal = { query }),
    },
  ],
} satisfies Feature;
