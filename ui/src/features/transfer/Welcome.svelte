<!-- @component The first run: bring bookmarks in, or try the sample. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Button from '@/components/Button.svelte';
  import Logo from '@/components/Logo.svelte';
  import { call } from '@/lib/api';
  import { change } from '@/lib/history';
  import { navigate } from '@/lib/navigation.svelte';
  import Choices from './Choices.svelte';

  async function trySample(): Promise<void> {
    if (await change(() => call('transfer_add_sample'))) navigate('review');
  }
</script>

<section aria-label="Welcome">
  <div class="column stack">
    <header class="stack">
      <Logo size={52} />
      <h1>Welcome to Tagloom</h1>
      <p class="soft">Bring in your bookmarks. It learns how you tag, and suggests the rest.</p>
    </header>
    <Choices />
    <div class="row sample">
      <span class="soft">Just looking?</span>
      <Button icon={Sparkles} onclick={trySample}>Try a sample library</Button>
    </div>
    <p class="row small faint promise">
      <Lock size={13} />
      Your bookmarks stay on this computer. No account, and no browser history is imported.
    </p>
  </div>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    padding: var(--space-5);
    overflow: auto;
  }
  .column {
    gap: var(--space-5);
    width: 540px;
    margin: auto;
  }
  header {
    align-items: center;
    gap: var(--space-2);
    text-align: center;
  }
  h1 {
    margin-top: var(--space-1);
    font-size: var(--text-2xl);
    letter-spacing: -0.02em;
  }
  header p {
    font-size: var(--text-lg);
  }
  .sample,
  .promise {
    justify-content: center;
  }
  .sample {
    gap: var(--space-3);
  }
</style>
