//! The stepping stone: a word that beats the player's best guess and does not give the secret away.

use super::Bearings;

/// A word to offer.
pub(crate) struct Stone {
    pub word: String,
    /// The chance that it is nearer than the player's best guess.
    pub chance: f32,
}

impl Bearings<'_> {
    /// `None` if every nearer word would give the secret away.
    pub fn stepping_stone(&self) -> Option<Stone> {
        let solver = &self.position.solver;
        let (model, field) = (solver.model(), &solver.field);
        let nearer = self.best_guess().map_or(usize::MAX, |best| best.nearer).min(self.ranking.len());
        let stem = |word: &str| word.chars().take(4).collect::<String>();
        let secrets = || self.secrets.iter().map(|secret| model.word(secret.row)).chain(self.known);
        let gives_away =
            |word: &str| secrets().any(|secret| word.contains(&stem(secret)) || secret.contains(&stem(word)));
        let (rank, stone) = self.ranking.iter().enumerate().skip(nearer.isqrt()).find(|(_, near)| {
            let word = model.word(near.row);
            field.is_presentable(word) && !self.position.evidence.tried.contains(&near.row) && !gives_away(word)
        })?;
        Some(Stone { word: model.word(stone.row).to_owned(), chance: f32::from(rank < nearer) })
    }
}
