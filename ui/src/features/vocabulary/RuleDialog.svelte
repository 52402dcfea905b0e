<!-- @component Adds or edits a rule, and shows the pages that it would tag while it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import Select from '@/components/Select.svelte';
  import { call } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { load } from '@/lib/query.svelte';
  import type { Rule } from '@/wire/Rule';
  import type { RuleField } from '@/wire/RuleField';
  import type { RulePreview } from '@/wire/RulePreview';
  import type { SavedRule } from '@/wire/SavedRule';
  import PageLine from './PageLine.svelte';
  import { FIELDS } from './ruleFields';
  import TagNameField from './TagNameField.svelte';

  const OPTIONS = Object.entries(FIELDS).map(([value, { label }]) => ({
    value: value as RuleField,
    label,
  }));

  let { saved, onclose }: { saved: SavedRule | undefined; onclose: () => void } = $props();
  const rule = $state<Rule>({ field: 'host', pattern: '', tag: '', ...untrack(() => saved) });
  let oldPagesToo = $state(true);

  const preview = load(async () =>
    rule.pattern.trim() ? call('vocabulary_preview_rule', { rule: { ...rule } }) : null,
  );
  const isReady = $derived(rule.pattern.trim() !== '' && rule.tag.trim() !== '');

  async function save(): Promise<void> {
    if (!isReady) return;
    const outcome = await change(
      () => call('vocabulary_save_rule', { rule, replaces: saved?.id, oldPagesToo }),
      ({ given }) => `Saved the rule${given ? `, and tagged ${plural(given, 'page')}` : ''}`,
    );
    if (outcome) onclose();
  }

  function summary({ waiting, tagged, rejected }: RulePreview): string {
    if (waiting + tagged + rejected === 0) return 'No page in the library matches yet.';
    const parts = [
      `${plural(waiting, 'page')} ${oldPagesToo ? 'will' : 'could'} get the tag`,
      tagged && `${formatNumber(tagged)} tagged already`,
      rejected && `${formatNumber(rejected)} rejected and left alone`,
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<Dialog title={saved ? 'Edit the rule' : 'Add a rule'} {onclose} onsubmit={save}>
  <div class="when row">
    <Field label="When"><Select label="When" options={OPTIONS} bind:value={rule.field} /></Field>
    <input
      class="grow"
      aria-label="Pattern"
      placeholder={FIELDS[rule.field].example}
      spellcheck="false"
      autocomplete="off"
      bind:value={rule.pattern}
    />
  </div>
  <p class="small faint">{FIELDS[rule.field].hint}</p>
  <TagNameField label="Give the tag" bind:value={rule.tag} />
  <div class="preview card stack">
    {#if preview.error}
      <p class="problem" role="alert">{preview.error.message}</p>
    {:else if preview.value}
      <strong role="status">{summary(preview.value)}</strong>
      <ul>
        {#each preview.value.examples as page (page.id)}<li class="row">
            <PageLine {page} />
          </li>{/each}
      </ul>
    {:else}
      <p class="faint">The pages that match will show here.</p>
    {/if}
  </div>
  <Checkbox label="Also tag the pages that are in the library now" bind:checked={oldPagesToo} />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!isReady}>Save the rule</Button>
  {/snippet}
</Dialog>

<style>
  .when {
    align-items: flex-end;
  }
  .preview {
    flex: none;
    gap: var(--space-2);
    height: calc(9lh + 2 * var(--space-3) + var(--space-3));
    padding: var(--space-3);
    background: var(--sunken);
  }
  .problem {
    color: var(--bad);
  }
</style>
