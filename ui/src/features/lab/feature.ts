import FlaskConical from '@lucide/svelte/icons/flask-conical';
import type { Feature } from '@/lib/feature';
import Lab from './Lab.svelte';

export default {
  screens: [{ id: 'lab', title: 'Lab', icon: FlaskConical, order: 130, component: Lab }],
} satisfies Feature;
