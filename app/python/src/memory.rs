//! Faster ways to read and write a batch that does not fit in the processor's cache. Only x86-64 has them.
#![cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "these instructions exist only as intrinsics"))]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i, _MM_HINT_T1, _mm_loadu_si128, _mm_prefetch, _mm_sfence, _mm_stream_si128};

/// Starts to load a value into the cache, and does not wait for it.
#[cfg(target_arch = "x86_64")]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<i8>();
    for offset in (0..size_of_val(value)).step_by(size_of::<CacheLine>()) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch accepts any address.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(start.wrapping_add(offset)) };
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub fn prefetch<T: ?Sized>(_: &T) {}

#[cfg(target_arch = "x86_64")]
#[repr(C, align(64))]
struct CacheLine([__m128i; 4]);

/// Fills buffers straight in memory. Usual writes would first read what they overwrite, and crowd the cache with it.
/// It keeps the buffers borrowed until it is dropped, which completes the writes.
#[derive(Default)]
pub struct UncachedWriter<'a> {
    scratch: Vec<u8>,
    borrowed: std::marker::PhantomData<&'a mut &'a mut [u8]>,
}

impl<'a> UncachedWriter<'a> {
    /// `fill` must write every byte that it is given.
    #[cfg(target_arch = "x86_64")]
    pub fn write(&mut self, to: &'a mut [u8], fill: impl FnOnce(&mut [u8])) {
        self.scratch.resize(to.len(), 0);
        fill(&mut self.scratch);
        // SAFETY: any bytes are a valid cache line.
        let (head, lines, tail) = unsafe { to.align_to_mut::<CacheLine>() };
        let (for_head, rest) = self.scratch.split_at(head.len());
        let (for_lines, for_tail) = rest.as_chunks::<{ size_of::<CacheLine>() }>();
        head.copy_from_slice(for_head);
        for (line, bytes) in lines.iter_mut().zip(for_lines) {
            for (block, bytes) in line.0.iter_mut().zip(bytes.as_chunks::<{ size_of::<__m128i>() }>().0) {
                // SAFETY: every x86-64 processor has SSE2, and both references are of a block's size. Nothing can
                // touch the block again before the fence in `drop`.
                unsafe { _mm_stream_si128(block, _mm_loadu_si128(bytes.as_ptr().cast())) };
            }
        }
        tail.copy_from_slice(for_tail);
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn write(&mut self, to: &'a mut [u8], fill: impl FnOnce(&mut [u8])) {
        self.scratch.resize(to.len(), 0);
        fill(&mut self.scratch);
        to.copy_from_slice(&self.scratch);
    }
}

#[cfg(target_arch = "x86_64")]
impl Drop for UncachedWriter<'_> {
    fn drop(&mut self) {
        // SAFETY: every x86-64 processor has SSE.
        unsafe { _mm_sfence() };
    }
}
