<!-- @component The Review screen. Its parameters are `mode`, `query`, `tagged`, `order` and `tag`. -->
<script lang="ts" module>
  let declinedAutotag = $state(false);
</script>

<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import Screen from '@/components/Screen.svelte';
  import Select from '@/components/Select.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { call } from '@/lib/api';
  import { library } from '@/lib/library.svelte';
  import { navigate, setParams, type Params } from '@/lib/navigation.svelte';
  import { load } from '@/lib/query.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { MethodChoice } from '@/wire/MethodChoice';
  import type { ReviewOrder } from '@/wire/ReviewOrder';
  import BulkAccept from './BulkAccept.svelte';
  import ByTag from './ByTag.svelte';
  import MethodPicker from './MethodPicker.svelte';
  import PageQueue from './PageQueue.svelte';
  import Rejections from './Rejections.svelte';
  import ScopePicker from './ScopePicker.svelte';

  let { params }: { params: Params } = $props();

  const MODES = [
    { value: 'pages', label: 'By page' },
    { value: 'tags', label: 'By tag' },
    { value: 'bulk', label: 'Bulk accept' },
    { value: 'rejected', label: 'Rejected' },
  ];
  const ORDERS: { value: ReviewOrder; label: string }[] = [
    { value: 'teaching', label: 'Most instructive first' },
    { value: 'newest', label: 'Newest first' },
    { value: 'oldest', label: 'Oldest first' },
  ];

  const method = new Remembered<MethodChoice>('review-method', { method: 'default', settings: {} });
  const mode = $derived(params.mode ?? 'pages');
  const query = $derived(params.query ?? '');
  const tagged = $derived(params.tagged !== undefined);
  const order = $derived((params.order ?? 'teaching') as ReviewOrder);
  const scope = $derived({ query, tagged });
  const tags = load(() => call('library_tags'));
  const offersAutotag = $derived(tags.value?.length === 0 && !library.isEmpty && !declinedAutotag);

  useShortcuts('Review', [
    {
      keys: ['mod+PageDown', 'mod+PageUp'],
      label: 'Next or previous way to review',
      whileTyping: true,
      run: (chord) => {
        const at = MODES.findIndex(({ value }) => value === mode);
        const next = MODES.at((at + (chord === 'mod+PageUp' ? -1 : 1)) % MODES.length);
        setParams({ mode: next?.value });
      },
    },
  ]);
</script>

<Screen title="Review" layout="fill">
  {#snippet beside()}
    <Tabs
      label="Way to review"
      tabs={MODES}
      value={mode}
      onchange={(mode) => setParams({ mode })}
    />
  {/snippet}
  {#snippet actions()}
    {#if mode === 'pages'}<MethodPicker bind:choice={method.value} />{/if}
  {/snippet}
  {#snippet toolbar()}
    <ScopePicker {scope} choosesTagged={mode !== 'rejected'} />
    {#if mode === 'pages'}
      <Select
        label="Order"
        options={ORDERS}
        value={order}
        onchange={(order) => setParams({ order })}
      />
    {/if}
  {/snippet}

  {#if offersAutotag && mode !== 'rejected'}
    <EmptyState
      icon={WandSparkles}
      title="Tag them all at once"
      message="None of your pages has a tag yet. Tagloom can choose tags for this library and give them to nearly every page. You see the whole plan first."
    >
      <Button variant="primary" onclick={() => navigate('autotag', { query })}>See the plan</Button>
      <Button onclick={() => (declinedAutotag = true)}>Review one by one</Button>
    </EmptyState>
  {:else if !tags.loading}
    {#key JSON.stringify([scope, order, method.value])}
      {#if mode === 'tags'}
        <ByTag {scope} wanted={params.tag} />
      {:else if mode === 'bulk'}
        <BulkAccept {scope} />
      {:else if mode === 'rejected'}
        <Rejections {query} />
      {:else}
        <PageQueue {scope} {order} method={method.value} />
      {/if}
    {/key}
  {/if}
</Screen>
