<!-- @component Says so when the daily backup fails. -->
<script lang="ts">
  import { useEvent } from '@/lib/api';
  import { toastError } from '@/lib/toasts.svelte';

  useEvent('backup-failed', (failure) =>
    toastError({ ...failure, message: `Today’s backup was not made. ${failure.message}` }),
  );
</script>
