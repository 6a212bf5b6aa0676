//! The one vector operation that training needs, in a form for each kind of processor.
//!
//! Left to itself, the compiler vectorises several dot products across rows instead of along them, at half the speed.
#![allow(unsafe_code)]

pub const LANES: usize = 8;
/// What one vector instruction holds.
pub type Block = [f32; LANES];

/// A value of such a type is proof that this processor can run its instructions.
pub trait Lanes: Copy {
    /// `base + a × b`, lane by lane.
    fn add_product(self, base: Block, a: Block, b: Block) -> Block;
}

/// Whatever vector instructions the target always has, such as SSE2 or NEON.
#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn add_product(self, mut base: Block, a: Block, b: Block) -> Block {
        for lane in 0..LANES {
            base[lane] += a[lane] * b[lane];
        }
        base
    }
}

/// A computation that can run on any [`Lanes`]. All that it calls should be `#[inline(always)]`.
pub trait Task {
    fn run(self, lanes: impl Lanes);
}

/// Runs `task` with the best instructions that this processor has.
pub fn run_fastest(task: impl Task) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: both features were just detected.
        return unsafe { avx2::run(task) };
    }
    task.run(Portable);
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::_mm256_fmadd_ps;

    use bytemuck::cast;

    use super::{Block, Lanes, Task};

    #[derive(Clone, Copy)]
    struct Avx2;

    impl Lanes for Avx2 {
        #[inline(always)]
        fn add_product(self, base: Block, a: Block, b: Block) -> Block {
            // SAFETY: only `run` makes an `Avx2`, and it requires the feature.
            cast(unsafe { _mm256_fmadd_ps(cast(a), cast(b), cast(base)) })
        }
    }

    #[target_feature(enable = "avx2,fma")]
    pub fn run(task: impl Task) {
        task.run(Avx2);
    }
}
