//! Asking the belief about one word.

use hotter_vectors::Progress;

use crate::Session;

impl Session {
    /// The probability that `word` is the secret. `None` if it is not among the game's words.
    pub fn chance_of(&mut self, word: &str, progress: &dyn Progress) -> Option<f32> {
        let slot = self.solver().slot_for(word)?;
        Some(self.position(progress).chance_of(slot).probability)
    }
}
