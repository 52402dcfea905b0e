import MessageCircle from '@lucide/svelte/icons/message-circle-question-mark';
import type { Feature } from '@/lib/feature';
import AskDialog from './AskDialog.svelte';
import { asking } from './asking.svelte';
import ChatSettings from './ChatSettings.svelte';

export default {
  overlays: [AskDialog],
  settingsSections: [{ order: 15, component: ChatSettings }],
  pageActions: [
    {
      label: 'Ask the chat model…',
      icon: MessageCircle,
      order: 45,
      run: ({ query }) => (asking.query = query),
    },
  ],
} satisfies Feature;
