//! A slice that is shared instead of copied.

use std::marker::PhantomData;
use std::ops::Deref;
use std::{fmt, io};

use bytemuck::Pod;
use bytes::Bytes;

use super::{Reader, Stored, Writer};

#[derive(Clone)]
pub(crate) struct Array<T> {
    bytes: Bytes,
    item: PhantomData<T>,
}

impl<T: Pod> Array<T> {
    /// `None` unless the bytes have the length and alignment of whole items.
    pub(super) fn within(bytes: Bytes) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::default());
        }
        bytemuck::try_cast_slice::<u8, T>(&bytes).ok()?;
        Some(Self { bytes, item: PhantomData })
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.bytes)
    }
}

impl<T: Pod + Send> From<Vec<T>> for Array<T> {
    fn from(items: Vec<T>) -> Self {
        struct Owner<T>(Vec<T>);
        impl<T: Pod> AsRef<[u8]> for Owner<T> {
            fn as_ref(&self) -> &[u8] {
                bytemuck::cast_slice(&self.0)
            }
        }
        Self { bytes: Bytes::from_owner(Owner(items)), item: PhantomData }
    }
}

impl<T: Pod> Default for Array<T> {
    fn default() -> Self {
        Self { bytes: Bytes::from_static(bytemuck::cast_slice::<T, u8>(&[])), item: PhantomData }
    }
}

impl<T> fmt::Debug for Array<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Array({} bytes)", self.bytes.len())
    }
}

impl<T: Pod> Stored for Array<T> {
    fn write(&self, out: &mut Writer) -> io::Result<()> {
        out.array([&**self].into_iter())
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.array()
    }
}
