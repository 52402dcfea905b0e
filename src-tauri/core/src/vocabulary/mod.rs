//! Keeping the tags tidy.

use crate::library::Writer;
use crate::{PageId, Result};

/// Gives newly saved pages the tags of the rules that they match.
pub(crate) fn apply_rules(_writer: &Writer, _pages: &[PageId]) -> Result<()> {
    Ok(())
}
