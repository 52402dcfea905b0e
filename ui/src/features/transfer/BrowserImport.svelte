<!-- @component Imports one browser profile at once. -->
<script lang="ts">
  import { call } from '@/lib/api';
  import { load } from '@/lib/query.svelte';
  import type { BrowserProfile } from '@/wire/BrowserProfile';
  import type { ImportOptions } from '@/wire/ImportOptions';
  import ImportDialog from './ImportDialog.svelte';

  interface Props {
    profile: BrowserProfile;
    watch: boolean;
    options: ImportOptions;
  }

  let { profile, watch, options }: Props = $props();

  const outcome = load(() =>
    watch
      ? call('transfer_import_and_watch', { profile, options })
      : call('transfer_import', { files: [profile.path], options }),
  );
</script>

<ImportDialog
  title="Import from {profile.browser}"
  busy={outcome.loading}
  failure={outcome.error}
  result={outcome.value}
  action={{ label: 'Try again', run: outcome.reload }}
/>
