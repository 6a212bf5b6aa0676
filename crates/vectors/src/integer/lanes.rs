//! The few vector operations that integer products need. One portable form serves WebAssembly, Arm and old x86
//! processors, and wider ones are chosen at run time.
#![allow(unsafe_code)]

use bytemuck::{Pod, cast};
use wide::{i16x8, i32x4};

/// A value of such a type is proof that this processor can run its instructions.
pub trait Lanes: Copy {
    /// One register of `i16`.
    type Values: Pod;
    /// One register of `i32`.
    type Sums: Pod;
    /// The number of values in a register.
    const VALUES: usize = size_of::<Self::Values>() / size_of::<i16>();

    /// Widens a register of `i8`: first those at even places, then the others. Shifts are cheap everywhere.
    fn split(self, bytes: Self::Values) -> [Self::Values; 2];
    fn repeat(self, pair: [i16; 2]) -> Self::Values;
    /// Multiplies `a` by `b`, and adds each two neighbouring products to one of `sums`.
    fn add_products(self, sums: Self::Sums, a: Self::Values, b: Self::Values) -> Self::Sums;
}

/// A computation that can run on any [`Lanes`]. All that it calls should be `#[inline(always)]`.
pub trait Task {
    fn run<L: Lanes>(self, lanes: L);
}

/// A kind of [`Lanes`] that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl Instructions {
    /// Fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2")),
            (Kind::Portable, true),
        ];
        kinds.into_iter().filter_map(|(kind, is_present)| is_present.then_some(Self(kind)))
    }

    pub fn fastest() -> Self {
        Self::available().next().expect("the portable kind is always there")
    }

    pub fn run(self, task: impl Task) {
        match self.0 {
            // SAFETY: `available` has detected the features of each kind that it gives.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { x86::run_avx512(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { x86::run_avx2(task) },
            Kind::Portable => task.run(Portable),
        }
    }
}

#[derive(Clone, Copy)]
struct Portable;

impl Lanes for Portable {
    type Values = i16x8;
    type Sums = i32x4;

    #[inline(always)]
    fn split(self, bytes: i16x8) -> [i16x8; 2] {
        [(bytes << 8) >> 8, bytes >> 8]
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> i16x8 {
        cast(i32x4::splat(cast(pair)))
    }

    #[inline(always)]
    fn add_products(self, sums: i32x4, a: i16x8, b: i16x8) -> i32x4 {
        sums + a.dot(b)
    }
}

/// SAFETY: only the `run` functions make these types, and each requires the features that its type uses.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Lanes, Task};

    #[derive(Clone, Copy)]
    struct Avx2;

    #[target_feature(enable = "avx2")]
    pub fn run_avx2(task: impl Task) {
        task.run(Avx2);
    }

    impl Lanes for Avx2 {
        type Values = __m256i;
        type Sums = __m256i;

        #[inline(always)]
        fn split(self, bytes: __m256i) -> [__m256i; 2] {
            unsafe { [_mm256_srai_epi16::<8>(_mm256_slli_epi16::<8>(bytes)), _mm256_srai_epi16::<8>(bytes)] }
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> __m256i {
            unsafe { _mm256_set1_epi32(cast(pair)) }
        }

        #[inline(always)]
        fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
        }
    }

    #[derive(Clone, Copy)]
    struct Avx512;

    #[target_feature(enable = "avx512bw,avx512vnni")]
    pub fn run_avx512(task: impl Task) {
        task.run(Avx512);
    }

    impl Lanes for Avx512 {
        type Values = __m512i;
        type Sums = __m512i;

        #[inline(always)]
        fn split(self, bytes: __m512i) -> [__m512i; 2] {
            unsafe { [_mm512_srai_epi16::<8>(_mm512_slli_epi16::<8>(bytes)), _mm512_srai_epi16::<8>(bytes)] }
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> __m512i {
            unsafe { _mm512_set1_epi32(cast(pair)) }
        }

        #[inline(always)]
        fn add_products(self, sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
            unsafe { _mm512_dpwssd_epi32(sums, a, b) }
        }
    }
}
