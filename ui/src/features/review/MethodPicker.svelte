<!-- @component Chooses what fills the cards: the default suggester or a paper's method, with its settings. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import Notice from '@/components/Notice.svelte';
  import Select from '@/components/Select.svelte';
  import { call } from '@/lib/api';
  import { load } from '@/lib/query.svelte';
  import type { Method } from '@/wire/Method';
  import type { MethodChoice } from '@/wire/MethodChoice';

  let { choice = $bindable() }: { choice: MethodChoice } = $props();

  const methods = load(() => call('lab_methods'));
  const named = (name?: string): Method | undefined =>
    methods.value?.find((it) => it.name === name);
  let draft = $state<MethodChoice>();
  const drafted = $derived(named(draft?.method));

  function set(name: string, value: string): void {
    if (!draft) return;
    const settings = Object.entries({ ...draft.settings, [name]: value });
    draft.settings = Object.fromEntries(settings.filter(([, value]) => value !== ''));
  }

  function apply(): void {
    if (draft) choice = $state.snapshot(draft);
    draft = undefined;
  }
</script>

{#snippet title()}Method: {named(choice.method)?.title ?? choice.method}{/snippet}

<Button
  variant="ghost"
  icon={SlidersHorizontal}
  label={choice.method === 'default' ? 'Method' : undefined}
  children={choice.method === 'default' ? undefined : title}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => (draft = structuredClone(choice))}
/>

{#if draft && drafted}
  <Dialog title="Method" onclose={() => (draft = undefined)} onsubmit={apply}>
    <Field label="Suggest with" hint={drafted.description}>
      <Select
        label="Suggest with"
        options={(methods.value ?? []).map(({ name, title }) => ({ value: name, label: title }))}
        value={draft.method}
        onchange={(method) => (draft = { method, settings: {} })}
      />
    </Field>
    {#each drafted.settings as { name, title, description, kind, default: usual } (name)}
      <Field label={title} hint={description}>
        {#if kind.type === 'one-of'}
          <Select
            label={title}
            options={kind.values.map((value) => ({ value, label: value }))}
            value={draft.settings[name] ?? usual ?? ''}
            onchange={(value) => set(name, value)}
          />
        {:else}
          <input
            type="number"
            aria-label={title}
            min={kind.min}
            max={kind.max}
            step={kind.type === 'integer' ? 1 : 'any'}
            placeholder={usual ?? 'Automatic'}
            value={draft.settings[name] ?? ''}
            onchange={(event) => set(name, event.currentTarget.value)}
          />
        {/if}
      </Field>
    {/each}
    {#if drafted.basis !== 'everything'}
      <Notice>
        This method gives no confidence, so nothing is ticked for you. Review by tag and bulk accept
        keep to the default.
      </Notice>
    {/if}
    {#snippet footer()}
      <Button onclick={() => (draft = undefined)}>Cancel</Button>
      <Button variant="primary" type="submit">Use this method</Button>
    {/snippet}
  </Dialog>
{/if}
