<!-- @component Connects a bookmark service, or replaces its token. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Notice from '@/components/Notice.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { call, failureOf, type Failure } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { navigate } from '@/lib/navigation.svelte';
  import { load } from '@/lib/query.svelte';
  import { toast } from '@/lib/toasts.svelte';
  import type { Service } from '@/wire/Service';
  import { sources } from './sourceList.svelte';

  let given: { service?: Service; address?: string } = $props();

  const form = $state(
    untrack(() => ({
      service: given.service ?? 'linkding',
      address: given.address ?? '',
      token: '',
    })),
  );
  const services = load(() => call('sources_services'));
  const chosen = $derived(services.value?.find(({ service }) => service === form.service));
  const tabs = $derived(
    services.value?.map(({ service, name }) => ({ value: service, label: name })),
  );
  const job = $derived(jobs.find('connect'));
  let isBusy = $state(false);
  let failure = $state.raw<Failure>();

  async function connect(): Promise<void> {
    if (isBusy) return;
    [isBusy, failure] = [true, undefined];
    // An address typed for another service must not get this one's token.
    const address = chosen?.needs_address ? form.address : (given.address ?? '');
    try {
      const { name, added } = await call('sources_connect', { ...form, address });
      sources.task = undefined;
      toast(`Connected ${name}: ${plural(added, 'new page')}`);
      navigate('sources');
    } catch (thrown) {
      failure = failureOf(thrown);
    }
    isBusy = false;
  }

  function close(): void {
    sources.task = undefined;
    if (job) void jobs.cancel(job);
  }
</script>

<Dialog
  title={given.service ? `A new token for ${chosen?.name ?? ''}` : 'Connect a service'}
  description="Tagloom reads your bookmarks there, now and while it is open. It changes only tags, and only when you say so."
  onclose={close}
  onsubmit={connect}
>
  {#if tabs && !given.service}<Tabs label="Service" {tabs} bind:value={form.service} />{/if}
  {#if chosen?.needs_address && !given.service}
    <Field label="Address">
      <input
        bind:value={form.address}
        placeholder="https://links.example.org"
        spellcheck="false"
        required
      />
    </Field>
  {/if}
  <Field
    label="Token"
    hint={chosen &&
      `In ${chosen.name}: ${chosen.token_place}. It is kept on this computer, outside the library.`}
  >
    <input type="password" bind:value={form.token} autocomplete="off" required />
  </Field>
  {#if failure}<Notice tone="bad">{failure.message}</Notice>{/if}
  {#if job}<JobProgress {job} />{/if}
  {#snippet footer()}
    <Button onclick={close}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={isBusy}>Connect</Button>
  {/snippet}
</Dialog>
