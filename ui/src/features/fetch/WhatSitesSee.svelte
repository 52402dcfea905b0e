<!-- @component The sentence that comes before anything is sent, as the command line words it too. -->
<script lang="ts">
  import Notice from '@/components/Notice.svelte';
  import { call } from '@/lib/api';
  import { load } from '@/lib/query.svelte';

  const notice = load(() => call('fetch_notice'));
</script>

<Notice>{notice.value}</Notice>
